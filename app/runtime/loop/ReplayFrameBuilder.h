#pragma once

#include "planner/run/FrameRecord.h"
#include "render/frame/StageFrame.h"

#include <map>

namespace viewfit {

/// Makes a recorded frame again, with the very LOD, floor and shadow that it was drawn with. One that was
/// never drawn gets those of its plan. It makes what it lacks before it returns, so use it on a worker.
class ReplayFrameBuilder
{
public:
    explicit ReplayFrameBuilder(int maxTextureSide) : m_maxTextureSide(maxTextureSide) {}

    /// `shadowCosmeticTime` is that of the frame which drew the shadow.
    StageFrame rebuildFrame(const std::shared_ptr<const Scene> &scene, FrameRecord record,
                            Seconds shadowCosmeticTime);

private:
    LodSets lodsAt(const Scene &scene, const Ladder &cells);
    std::shared_ptr<const Floor> floor(std::optional<double> scale, double texelsPerUnit);

    int m_maxTextureSide;
    std::set<LodSource> m_sources;
    std::map<double, std::shared_ptr<const LodSet>> m_lods;
    std::map<std::pair<double, double>, std::shared_ptr<const Floor>> m_floors;
    Sectors m_sectors; ///< The last frame's are kept, so that the next need not build them again.
};

} // namespace viewfit
