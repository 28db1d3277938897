#pragma once

#include "jobs/scene/Viewpoints.h"
#include "planner/run/Run.h"
#include "qa/baseline/BaselineComparer.h"
#include "render/gpu/Graphics.h"
#include "runtime/loop/View.h"
#include "scene/Scene.h"

namespace viewfit {

struct QaRequest
{
    SceneDescription scene;
    Policy policy;
    std::vector<Screen> screens;
    ViewpointChoice viewpoints;
    View view; ///< Each case puts its own canvas in, and its shot or zoom.

    QString filter; ///< Only cases whose name has this, in any letter case, are kept.
    Shard shard;
    FlipOptions flipOptions;
    QString baseline;
    QString out;
    bool update = false;
    bool prune = false; ///< The update deletes the cases that the run lacks, and may replace another model's.
};

/// Holds a scene against a baseline at each screen and shot, or else zoom. A case is a fresh run on a fixed
/// clock with its assets settled, so neither order nor sharding changes it. Throws InputError, ModelError or
/// RenderError.
class QaRun
{
public:
    /// It is called as each case begins, and with `done` at `total` once all have been drawn.
    using Progress = std::function<void(std::size_t done, std::size_t total, const std::string &name)>;

    /// Opens the scene and lists the cases. It writes nothing.
    explicit QaRun(QaRequest request);

    const Scene &scene() const { return *m_scene; }

    /// Writes the report, and with `update` the baseline. With null `graphics` it compares plans alone.
    Report run(const Graphics *graphics, const Progress &progress);

private:
    struct Case
    {
        std::string name;
        const Screen *screen = nullptr;
        View view;
        Seconds time{};
    };

    void listCases();
    void checkSameModel() const;
    Inputs inputsOf(const Case &one, int maxTextureSide) const;
    CaseCapture captureFor(const Case &one, const Decision &decision) const;
    void planAll(const BaselineComparer &comparer, const Progress &progress);
    std::vector<const Case *> inDrawingOrder(int maxTextureSide) const;
    void drawAll(const Graphics &graphics, const BaselineComparer &comparer, const Progress &progress);

    QaRequest m_request;
    ReportFolder m_out;
    Baseline m_baseline;
    std::shared_ptr<const Scene> m_scene;
    std::optional<ModelFacts> m_facts; ///< A built-in scene has none.
    std::vector<Case> m_cases;         ///< These are this shard's alone.
    std::string m_suiteText;           ///< It lists the cases of all shards, for the digest in Report::suite.
    std::vector<std::string> m_removed;
    Report m_report;
};

} // namespace viewfit
