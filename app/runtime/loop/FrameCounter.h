#pragma once

#include "runtime/loop/ReplayFrameBuilder.h"
#include "runtime/loop/StillRequest.h"

namespace viewfit {

/// Builds the frames that decisions lead to, to count them and not to draw them. It builds each LOD when it
/// is first wanted, on the calling thread.
class FrameCounter
{
public:
    /// The frame has no floor.
    StageFrame frameOf(const StillRequest &request, const Decision &decision);

    /// Returns a counter for a simulation of one still view, in which only the governor's steps change.
    static SceneCounter forSteps(const StillRequest &request);

private:
    ReplayFrameBuilder m_builder{Inputs{}.maxTextureSide};
};

} // namespace viewfit
