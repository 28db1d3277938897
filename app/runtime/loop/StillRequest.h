#pragma once

#include "planner/run/Drawn.h"
#include "planner/run/Run.h"
#include "runtime/loop/View.h"
#include "scene/Scene.h"

#include <QImage>

namespace viewfit {

/// All that fixes one still picture: what a fresh run draws once its assets have settled.
struct StillRequest
{
    std::shared_ptr<const Scene> scene;
    Policy policy;
    View view;
    Seconds time{};

    bool operator==(const StillRequest &) const = default;
};

/// What came of an exposure.
struct Still
{
    Decision decision;
    Drawn drawn;
    QImage picture; ///< The drawing buffer.
};

} // namespace viewfit
