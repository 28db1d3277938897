#pragma once

#include "runtime/loop/FrameLoop.h"
#include "ui/compare/WallView.h"
#include "ui/frame/LoadControls.h"
#include "ui/policy/PolicyEditor.h"
#include "ui/qa/QaControls.h"

namespace viewfit {

/// The view models whose state makes up a project.
struct Workspace
{
    FrameLoop &loop;
    SceneModel &scene;
    PolicyEditor &policy;
    ScreenLibrary &screens;
    CameraControls &view;
    LoadControls &load;
    WallView &wall;
    QaControls &qa;

    /// Without pins or an overlay.
    Project project() const;
    /// With all that it takes to draw this frame again, and without the lists of screens or QA's settings.
    Project screenshot(const FrameRecord &frame) const;

    /// The screens, the wall and QA: what the command line has not set up already. Where the project has no
    /// file to keep screens in, the user's own apply.
    void takeLists(const Project &project, bool hasFile) const;
    /// All but the scene, which must be open.
    void take(const Project &project, bool hasFile) const;
};

} // namespace viewfit
