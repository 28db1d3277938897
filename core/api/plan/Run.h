#pragma once

// The planner, as a game drives it:
//
//     viewfit::Run run(policy);
//     const viewfit::Decision decision = run.step({.canvas = {width, height, pixelRatio}}, now);
//     draw(decision.buffer, decision.plan);
//     run.observe(viewfit::FrameTiming{.frame = decision.frame, .interval = elapsed, .work = cpuTime});

#include "planner/rules/MeshLodRule.h"
#include "planner/rules/TextureRule.h"
#include "planner/run/Run.h"
