#pragma once

#include "content/ShadowWindow.h"
#include "plan/Units.h"

#include <QByteArray>

namespace viewfit {

/// The contents of the pose texture, RGBA32F. A slot is three texels; each copy has one for its tint, one for
/// each bone's world matrix, and then its morph weights, twelve to a slot.
struct Poses
{
    static constexpr int SlotsPerRow = 512;

    QByteArray texels; ///< Whole rows.
    int rows = 0;
    int slotsPerCopy = 0;
    int firstWeightSlot = 0;
    int inView =
        0;         ///< These copies come first: the nearest first, or the furthest where any part is blended.
    int posed = 0; ///< Those and the ones outside the view that cast a shadow into it.

    std::span<const Affine> bonesOf(int copy) const
    {
        return {reinterpret_cast<const Affine *>(texels.constData()) + std::ptrdiff_t{copy} * slotsPerCopy
                    + 1,
                static_cast<std::size_t>(firstWeightSlot - 1)};
    }
};

struct PoseRequest
{
    const Camera &camera;
    const ShadowWindow &shadowWindow;
    Seconds sceneTime;
    Seconds cosmeticTime;
    bool cull = true;
};

/// Poses the copies that the view or the shadow window can show.
Poses poseCrowd(const Scene &scene, const PoseRequest &request);

} // namespace viewfit
