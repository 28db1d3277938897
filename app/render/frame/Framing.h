#pragma once

#include "planner/run/Run.h"
#include "planner/run/ViewState.h"
#include "scene/view/ShadowWindow.h"

namespace viewfit {

CameraKind cameraKindOf(const Scene &scene, std::optional<CameraKind> chosen);

/// Where a frame looks from, and how far.
struct Framing
{
    Camera camera;
    ShadowWindow shadowWindow;
    /// The walker, or else what the camera looks at. Fog and the draw distance count from it, along the
    /// ground.
    QVector3D focus;
    float drawDistance = Bounds::Far;
};

Framing framingOf(const Scene &scene, const Policy &policy, const Decision &decision,
                  const ViewState &viewState);

/// The cell that a copy's mesh level may have, in world units. 0 asks for every triangle.
struct LodRule
{
    float cell = 0;
    float cellPerRange = 0; ///< Under perspective it grows by this, for each unit from the eye.

    static LodRule of(const Scene &scene, const Policy &policy, const Plan &plan, const Camera &camera);
    float cellAt(const Bounds &copy, QVector3D eye) const
    {
        return cell + cellPerRange * copy.nearestTo(eye).distanceToPoint(eye);
    }
};

} // namespace viewfit
