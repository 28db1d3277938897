#pragma once

#include "stage/Assets.h"
#include "stage/StageFrame.h"
#include "stage/View.h"

#include <map>

namespace viewfit {

struct FloorCost
{
    Milliseconds paint{};
    Milliseconds upload{};
};

/// Applies a decision: asks for the assets that it lacks, and makes a frame of what is resident.
class Composer
{
public:
    explicit Composer(const Policy &policy) : m_assets(policy) {}

    Assets &assets() { return m_assets; }
    const Assets &assets() const { return m_assets; }
    const std::shared_ptr<const Scene> &scene() const { return m_scene; }
    void setScene(std::shared_ptr<const Scene> scene);

    /// The run is asked whether the shadow is due.
    std::shared_ptr<const StageFrame> compose(Run &run, const Decision &decision, const Shot &shot);
    /// Null before the first.
    const StageFrame *lastFrame() const { return m_lastFrame.get(); }

    void noteUploads(const DrawReport &report);
    /// By floor scale.
    const std::map<double, FloorCost> &floorCosts() const { return m_floorCosts; }

private:
    Assets m_assets;
    std::shared_ptr<const Scene> m_scene;
    std::shared_ptr<const StageFrame> m_lastFrame;
    std::map<double, FloorCost> m_floorCosts;
};

/// What a decision and a staging fix of a frame: all but its mesh, its floor, its poses and its shadow's age.
StageFrame frameFor(std::shared_ptr<const Scene> scene, const Decision &decision, const Staging &staging);
/// Poses its crowd for these times.
void pose(StageFrame &frame, Seconds sceneTime, Seconds cosmeticTime);

/// Frames the subject with a margin at the home zoom, and fits the shadow square round it.
CloseUp closeUpOf(const Scene &scene, const Policy &policy);

/// The view's, with what the scene and the GPU add.
Inputs inputsFor(const Scene &scene, const Policy &policy, const View &view, int maxTextureSide);

} // namespace viewfit
