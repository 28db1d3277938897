#pragma once

#include "runtime/loop/FrameLoop.h"
#include "ui/compare/WallView.h"
#include "ui/policy/PolicyEditor.h"
#include "ui/qa/QaControls.h"

namespace viewfit {

/// Gathers the view models whose state makes up a project.
struct Workspace
{
    FrameLoop &loop;
    SceneModel &scene;
    PolicyEditor &policy;
    ScreenLibrary &screens;
    CameraControls &view;
    WallView &wall;
    QaControls &qa;

    /// Leaves out the pins and the overlay.
    Project project() const;
    /// Returns all that it takes to draw this frame again, without the lists of screens or QA's settings.
    Project screenshot(const FrameRecord &frame) const;

    /// Takes the screens, the wall and QA's settings, which the command line has not set up. Where the
    /// project has no file to keep screens in, the user's own apply.
    void takeLists(const Project &project, bool hasFile) const;
    /// Takes all but the scene, which must be open.
    void take(const Project &project, bool hasFile) const;
};

} // namespace viewfit
