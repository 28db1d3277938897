#pragma once

#include "asset/model/NodeTrack.h"
#include "scene/view/Camera.h"

namespace viewfit {

/// Returns the turn of a camera that looks along `ahead` with a level horizon.
QQuaternion lookingAlong(QVector3D ahead);

/// Holds a shot whose camera has been looked up. Its lens is in world units.
struct StagedShot
{
    QString name; ///< The overview, which stands in where a scene has no shot, has none.
    double seconds = 0;
    NodeTrack track;
    std::optional<NodeTrack> target; ///< If it is set, it turns the camera in the track's stead.
    QQuaternion aim;                 ///< The camera is turned by this against either.
    Lens lens;
    /// What it mostly looks at lies this far ahead. The plan's scale holds there, and the orbit turns round
    /// it.
    float focusDistance = 1;

    /// Returns how many world units it sees from top to bottom at the focus.
    float viewHeight() const { return lens.height * (lens.isPerspective ? focusDistance : 1); }
    /// Returns the camera at a time, as far from its own pose as `orbit` is from home, and `magnification`
    /// times as near to its focus. It sees at least as far as `scene` reaches, unless its lens says
    /// otherwise.
    Camera cameraAt(double time, const Orbit &orbit, double magnification, double aspect,
                    const Bounds &scene) const;
};

} // namespace viewfit
