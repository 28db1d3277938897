#pragma once

#include <QQuaternion>

namespace viewfit {

/// Where the one light that casts shadows stands.
struct Sun
{
    static constexpr float MinElevation = 5;
    static constexpr float MaxElevation = 89;

    float azimuthDegrees = -39; ///< From the model's front, +z, towards +x.
    float elevationDegrees = 47;

    /// Towards it, with unit length.
    QVector3D direction() const
    {
        return QQuaternion::fromEulerAngles(-elevationDegrees, azimuthDegrees, 0).rotatedVector({0, 0, 1});
    }

    bool operator==(const Sun &) const = default;
};

} // namespace viewfit
