#pragma once

#include "render/frame/StageFrame.h"
#include "runtime/loop/Assets.h"
#include "runtime/loop/View.h"

#include <map>

namespace viewfit {

struct FloorCost
{
    Milliseconds paint{};
    Milliseconds upload{};
};

/// Applies a decision: asks for the assets that it lacks, and makes a frame of what is resident.
class FrameBuilder
{
public:
    explicit FrameBuilder(const Policy &policy)
        : m_policy(std::make_shared<const Policy>(policy)), m_assets(policy)
    {
    }

    Assets &assets() { return m_assets; }
    const Assets &assets() const { return m_assets; }
    const std::shared_ptr<const Scene> &scene() const { return m_scene; }
    void setScene(std::shared_ptr<const Scene> scene);

    void setPolicy(std::shared_ptr<const Policy> policy);
    const std::shared_ptr<const Scene> &nextScene() const { return m_nextScene; }
    void setNextScene(std::shared_ptr<const Scene> scene) { m_nextScene = std::move(scene); }
    bool isPinned(const std::shared_ptr<const ModelAsset> &asset) const
    {
        return std::ranges::count(m_pinned, asset) > 0;
    }
    void setPinned(const std::shared_ptr<const ModelAsset> &asset, bool pinned);

    /// The run is asked whether the shadow is due.
    std::shared_ptr<const StageFrame> compose(Run &run, const Decision &decision, const Shot &shot);
    /// Null before the first.
    const StageFrame *lastFrame() const { return m_lastFrame.get(); }

    void noteUploads(const DrawReport &report);
    /// By floor scale.
    const std::map<double, FloorCost> &floorCosts() const { return m_floorCosts; }

private:
    std::shared_ptr<const Policy> m_policy;
    Assets m_assets;
    std::shared_ptr<const Scene> m_scene;
    std::int64_t m_sceneFrom = 0; ///< No earlier frame shows it.
    std::shared_ptr<const Scene> m_nextScene;
    std::vector<std::shared_ptr<const ModelAsset>> m_pinned;
    std::shared_ptr<const StageFrame> m_lastFrame;
    std::map<double, FloorCost> m_floorCosts;
};

/// What a decision and a staging fix of a frame: all but its assets, its poses and its shadow's age.
StageFrame frameFor(std::shared_ptr<const Scene> scene, const Decision &decision, const ViewState &viewState,
                    std::shared_ptr<const Policy> policy);
/// Poses its crowd or its world for these times.
void pose(StageFrame &frame, Seconds sceneTime, Seconds cosmeticTime);

/// Frames the subject with a margin at the home zoom, and fits the shadow square round it.
CloseUp closeUpOf(const Scene &scene, const Policy &policy);

/// The view's, with what the scene and the GPU add.
Inputs inputsFor(const Scene &scene, const Policy &policy, const View &view, int maxTextureSide);

} // namespace viewfit
