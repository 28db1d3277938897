#pragma once

#include "planner/run/Drawn.h"
#include "planner/run/Run.h"
#include "runtime/loop/View.h"
#include "scene/Scene.h"

#include <QImage>

namespace viewfit {

/// Holds all that fixes one still, which is what a fresh run draws once its assets have settled.
struct StillRequest
{
    std::shared_ptr<const Scene> scene;
    Policy policy;
    View view;
    Seconds time{};

    bool operator==(const StillRequest &) const = default;
};

/// Holds what came of a still request.
struct Still
{
    Decision decision;
    Drawn drawn;
    QImage picture; ///< It is the whole drawing buffer.
};

} // namespace viewfit
