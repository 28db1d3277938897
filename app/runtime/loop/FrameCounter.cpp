#include "runtime/loop/FrameCounter.h"

namespace viewfit {

StageFrame FrameCounter::frameOf(const StillRequest &request, const Decision &decision)
{
    const FrameFacts facts{.sceneTime = request.time,
                           .viewState = request.view.viewState(*request.scene),
                           .policy = std::make_shared<const Policy>(request.policy),
                           .drawn = Drawn{.samples = decision.plan.samples,
                                          .shadowTime = request.time,
                                          .cosmeticTime = request.time,
                                          .meshCell = decision.plan.meshCell,
                                          .lodsPerInstance = true}};
    return m_builder.rebuildFrame(request.scene, {facts, decision}, request.time);
}

SceneCounter FrameCounter::forSteps(const StillRequest &request)
{
    using Key = std::pair<std::optional<double>, int>;
    return [request, counter = std::make_shared<FrameCounter>(),
            known = std::make_shared<std::map<Key, SceneCounts>>()](const Decision &decision) {
        const auto [counts, isNew] = known->try_emplace({decision.plan.meshCell, decision.plan.shadowSquare});
        if (isNew)
            counts->second = counter->frameOf(request, decision).counts();
        return counts->second;
    };
}

} // namespace viewfit
