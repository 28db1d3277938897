#pragma once

#include "runtime/loop/View.h"

namespace viewfit {

/// Says from where a command that covers many views is to look.
struct ViewpointChoice
{
    std::vector<double> zooms;
    QStringList shots;           ///< With none named, it takes all.
    bool ignoresShots = false;   ///< The user has asked for zooms or for a kind of camera.
    std::optional<Seconds> time; ///< It goes before a shot's own.
};

/// This is one of the views that a screen is checked in.
struct Viewpoint
{
    std::string name; ///< It is that of the shot, or the zoom.
    View view;
    Seconds time{};
};

/// Returns the chosen shots of the scene, or else `view` at each zoom. Throws a ModelError for a shot that it
/// lacks.
std::vector<Viewpoint> viewpointsOf(const Scene &scene, const Policy &policy, const View &view,
                                    const ViewpointChoice &choice);
/// Throws a ModelError that offers the nearest name.
const StagedShot &shotNamed(const Scene &scene, const QString &name);

} // namespace viewfit
