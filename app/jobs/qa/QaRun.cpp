#include "jobs/qa/QaRun.h"

#include "formats/documents/PlanJson.h"
#include "formats/documents/PolicyFile.h"
#include "formats/documents/ScreensFile.h"
#include "formats/text/InputError.h"
#include "io/Disk.h"
#include "jobs/qa/MeasureModel.h"
#include "jobs/qa/Setup.h"
#include "jobs/scene/OpenScene.h"
#include "jobs/scene/SceneFiles.h"
#include "planner/policy/Format.h"
#include "qa/baseline/Approval.h"
#include "qa/baseline/ModelChanges.h"
#include "qa/report/Strings.h"
#include "render/frame/FrameMeter.h"
#include "runtime/hosts/OffscreenHost.h"

#include <QtConcurrentRun>

#include <deque>

namespace viewfit {
namespace {

/// Judges on workers while the next case is drawn, holding few enough pictures to bound the memory.
class Comparing
{
public:
    Comparing(const BaselineComparer &comparer, std::vector<CaseResult> &results)
        : m_comparer(comparer), m_results(results)
    {
    }

    void add(CaseCapture capture, StoredCase stored)
    {
        constexpr qint64 MaxWaitingBytes = 100 << 20;
        m_jobs.emplace_back(capture.picture.sizeInBytes(), QFuture<CaseResult>());
        m_jobs.back().second = QtConcurrent::run(&m_pool, &BaselineComparer::compare, &m_comparer,
                                                 std::move(capture), std::move(stored));
        m_waitingBytes += m_jobs.back().first;
        while (!m_jobs.empty()
               && (m_waitingBytes > MaxWaitingBytes
                   || std::ssize(m_jobs) > 2 * qint64{m_pool.maxThreadCount()}
                   || m_jobs.front().second.isFinished()))
            takeOldest();
    }

    void finish()
    {
        while (!m_jobs.empty())
            takeOldest();
    }

private:
    void takeOldest()
    try {
        m_results.push_back(m_jobs.front().second.takeResult());
        m_waitingBytes -= m_jobs.front().first;
        m_jobs.pop_front();
    } catch (const QUnhandledException &wrapped) {
        std::rethrow_exception(wrapped.exception());
    }

    const BaselineComparer &m_comparer;
    std::vector<CaseResult> &m_results;
    std::deque<std::pair<qint64, QFuture<CaseResult>>> m_jobs;
    qint64 m_waitingBytes = 0;
    QThreadPool m_pool;
};

} // namespace

QaRun::QaRun(QaRequest request)
    : m_request(std::move(request)), m_out(m_request.out), m_baseline(m_request.baseline)
{
    m_out.checkApartFrom(m_request.baseline);
    m_out.checkReplaceable();
    const Opened opened = startOpening({m_request.scene}).result();
    if (!opened.scene)
        throw ModelError(opened.error);
    m_scene = opened.scene;
    if (!m_scene->namedShots().empty() && !m_request.viewpoints.ignoresShots)
        m_request.view.camera.reset();
    m_report = {.setup =
                    toJson(setupOf(*m_scene, m_request.view, m_request.viewpoints.time.value_or(Seconds())),
                           SceneFiles::of(*m_scene).hash.toStdString()),
                .policy = toJson(m_request.policy),
                .flipOptions = m_request.flipOptions,
                .shard = m_request.shard,
                .baseline = m_request.shard.count > 1 && !m_request.update ? m_baseline.digest() : "",
                .updated = m_request.update};
    m_facts = measureScene(*m_scene);
    listCases();
    if (m_request.update && !m_request.prune)
        checkSameModel();
}

/// A mistyped folder must not cost another model its baseline. A model that was renamed is still the same.
void QaRun::checkSameModel() const
{
    for (const Case &one : m_cases) {
        const auto stored = m_baseline.find(one.name).snapshot;
        const nlohmann::ordered_json scene =
            stored ? stored->setup.value("scene", m_report.setup["scene"]) : nullptr;
        if (!stored || !scene.is_string() || scene == m_report.setup["scene"]
            || (stored->model && m_facts && areRelated(*stored->model, *m_facts)))
            continue;
        throw InputError(formatted(
            "{}: is the baseline of {}, not of {}; name another folder, or add --prune to replace it",
            m_request.baseline.toStdString(), scene.get<std::string>(), m_report.sceneName()));
    }
}

void QaRun::listCases()
{
    const auto isWanted = [this](const std::string &name) {
        return QString::fromStdString(name).contains(m_request.filter, Qt::CaseInsensitive);
    };
    // Cases are dealt out in order of name, so that shards agree however their screens were listed.
    std::map<std::string, Case> suite;
    std::set<std::string> names;
    const std::vector<Viewpoint> viewpoints =
        viewpointsOf(*m_scene, m_request.policy, m_request.view, m_request.viewpoints);
    ViewpointChoice everyShot = m_request.viewpoints;
    everyShot.shots.clear();
    // A shot that was not asked for has not been removed.
    const std::vector<Viewpoint> all = viewpointsOf(*m_scene, m_request.policy, m_request.view, everyShot);
    for (const Screen &screen : m_request.screens) {
        for (const Viewpoint &viewpoint : all)
            names.insert(screen.id + '@' + viewpoint.name);
        for (const Viewpoint &viewpoint : viewpoints) {
            Case one{screen.id + '@' + viewpoint.name, &screen, viewpoint.view.on(screen), viewpoint.time};
            if (isWanted(one.name))
                suite.emplace(one.name, one);
        }
    }
    m_removed = m_baseline.namesBesides(names);
    std::erase_if(m_removed, std::not_fn(isWanted));
    if (suite.empty() && m_removed.empty())
        throw InputError(formatted("--filter: no case has \"{}\" in its name; a name looks like {}",
                                   m_request.filter.toStdString(), *names.begin()));

    const auto [index, count] = m_request.shard;
    int turn = 0;
    for (const auto &[name, one] : suite) {
        m_suiteText +=
            toJson(std::array{ScreenEntry{name, one.view.canvas, {}, one.screen->budget, one.view.hardware}})
                .dump();
        if (turn++ % count == index - 1)
            m_cases.push_back(one);
    }
    if (index != 1)
        m_removed.clear();
}

Inputs QaRun::inputsOf(const Case &one, int maxTextureSide) const
{
    return inputsFor(*m_scene, m_request.policy, one.view, maxTextureSide);
}

CaseCapture QaRun::captureFor(const Case &one, const Decision &decision) const
{
    return {
        .snapshot = {.name = one.name,
                     .title = one.screen->title,
                     .setup = m_report.setup,
                     .plan =
                         planToJson(m_request.policy, one.screen->id, decision, one.view.shot.toStdString()),
                     .reasons = reasonsToJson(m_request.policy, decision),
                     .policy = m_report.policy,
                     .maxTextureSide = decision.inputs.maxTextureSide,
                     .model = m_facts,
                     .warnings = toStdStrings(warningsOf(*m_scene)),
                     .renderer = m_report.renderer},
        .inputs = decision.inputs,
        .budget = one.screen->budget,
        .brokenFiles = toStdStrings(errorsOf(*m_scene)),
        .rendererRevision = RendererRevision,
    };
}

Report QaRun::run(const Graphics *graphics, const Progress &progress)
{
    m_report.renderer = graphics ? graphics->renderer().description().toStdString() : "";
    m_report.suite =
        digestOf(formatted("{}{}{} {} {} {}", m_suiteText, m_report.setup.dump(), m_report.policy.dump(),
                           m_report.flipOptions.pixelsPerDegree.value_or(0), m_report.flipOptions.threshold,
                           m_report.plansOnly()));
    const FolderLock lock(m_out.path());
    m_out.clear();
    const BaselineComparer comparer(m_baseline, m_out, m_request.flipOptions);
    if (graphics)
        drawAll(*graphics, comparer, progress);
    else
        planAll(comparer, progress);
    progress(m_cases.size(), m_cases.size(), "writing the report");
    for (const std::string &name : m_removed)
        m_report.cases.push_back(comparer.removed(name, m_baseline.find(name), graphics != nullptr));

    m_report.sortWorstFirst();
    if (m_request.update) {

        const auto isTaken = [this](const CaseResult &result) {
            return result.approvable && (result.status != Status::Removed || m_request.prune);
        };
        approve(m_report, namesWhere(m_report, isTaken), m_out, m_request.baseline);
    }
    m_out.save(m_report);
    return m_report;
}

void QaRun::planAll(const BaselineComparer &comparer, const Progress &progress)
{
    for (const Case &one : m_cases) {
        progress(m_report.cases.size(), m_cases.size(), one.name);
        // With no GPU to ask, the limit is that of the one that drew the baseline.
        const StoredCase stored = m_baseline.find(one.name);
        const Inputs inputs =
            inputsOf(one, stored.snapshot ? stored.snapshot->maxTextureSide : Inputs{}.maxTextureSide);
        m_report.cases.push_back(
            comparer.compare(captureFor(one, forecast(m_request.policy, inputs)), stored));
    }
}

/// Cases of one size go together, and share their buffers. The smallest lead, since a driver is slow on the
/// first frame that uses a texture. Then come the largest, so that none of those is left to be judged alone.
std::vector<const QaRun::Case *> QaRun::inDrawingOrder(int maxTextureSide) const
{
    std::map<std::pair<std::int64_t, int>, std::vector<const Case *>> bySize;
    for (const Case &one : m_cases) {
        const PixelSize buffer = forecast(m_request.policy, inputsOf(one, maxTextureSide)).plan.buffer;
        bySize[{std::int64_t{buffer.width} * buffer.height, buffer.width}].push_back(&one);
    }
    std::vector<const Case *> order;
    while (!bySize.empty()) {
        const auto next = bySize.extract(order.empty() ? bySize.begin() : std::prev(bySize.end()));
        std::ranges::copy(next.mapped(), std::back_inserter(order));
    }
    return order;
}

void QaRun::drawAll(const Graphics &graphics, const BaselineComparer &comparer, const Progress &progress)
{
    const int maxTextureSide = graphics.renderer().maxTextureSide;
    Policy keepingFloors = m_request.policy; // No plan depends on which are kept.
    keepingFloors.keptFloorScale = keepingFloors.floorScales.back();
    FrameLoop loop(keepingFloors, maxTextureSide);
    loop.document().setScene(m_scene);

    auto host = std::make_unique<OffscreenHost>(graphics, loop);
    const auto begin = [&](const Case &one) {
        loop.document().setView(one.view);
        loop.document().setSceneTime(one.time);
        loop.transport().restart();
    };

    // These come first and together, since a change of buffer size costs more than they do.
    const std::vector<const Case *> order = inDrawingOrder(maxTextureSide);
    std::set<const Case *> covered;
    try {
        for (const Case *one : order) {
            begin(*one);
            if (host->sceneCoversAnyPixel())
                covered.insert(one);
        }
    } catch (const RenderError &) {
        // Each case that is left asks again, and reports its own failure.
        host.reset();
        host = std::make_unique<OffscreenHost>(graphics, loop);
    }

    Comparing comparing(comparer, m_report.cases);
    std::size_t done = 0;
    for (const Case *one : order) {
        progress(done++, m_cases.size(), one->name);
        const Milliseconds start = steadyTime();
        StoredCase stored = m_baseline.find(one->name);
        begin(*one);
        CaseCapture capture;
        try {
            const Drawn drawn = host->settle().drawn;
            capture = captureFor(*one, loop.log().frames().back().decision);
            capture.picture = host->picture();
            capture.drawn = drawn;
            capture.snapshot.drawn = toJson(drawn);
            capture.isBlank = !covered.contains(one) && !host->sceneCoversAnyPixel();
        } catch (const RenderError &error) {
            capture = captureFor(*one, forecast(m_request.policy, loop.transport().inputs()));
            capture.failure = error.what();
            host.reset();
            host = std::make_unique<OffscreenHost>(graphics, loop);
        }
        capture.seconds = Seconds(steadyTime() - start).count();
        comparing.add(std::move(capture), std::move(stored));
    }
    host.reset();
    comparing.finish();
}

} // namespace viewfit
