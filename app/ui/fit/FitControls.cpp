#include "ui/fit/FitControls.h"

#include "formats/text/InputError.h"
#include "formats/text/Number.h"
#include "jobs/scene/Viewpoints.h"

using namespace Qt::StringLiterals;

namespace viewfit {

FitControls::FitControls(Stills &stills, PolicyEditor &policies, const CameraControls &view,
                         const Transport &transport)
    : m_stills(stills), m_policies(policies), m_view(view), m_transport(transport)
{
    connect(&m_job, &QFutureWatcherBase::progressValueChanged, this, &FitControls::changed);
    connect(&m_job, &QFutureWatcherBase::finished, this, &FitControls::finish);
    connect(&view, &CameraControls::changed, this, &FitControls::followScreen);
    connect(&stills, &Stills::outdated, this, &FitControls::changed);
    followScreen();
}

void FitControls::followScreen()
{
    const Budget budget = m_view.currentScreen().budget;
    if (std::exchange(m_screenBudget, budget) == budget)
        return;
    const auto text = [](auto cap) {
        return cap ? QString::number(static_cast<double>(*cap), 'g', 12) : QString();
    };
    m_typed.insert({{u"triangles"_s, text(budget.triangles)},
                    {u"drawCalls"_s, text(budget.drawCalls)},
                    {u"memoryMB"_s, text(budget.memoryMB)}});
    emit limitsChanged();
}

void FitControls::setLimit(const QString &key, const QString &text)
{
    m_typed[key] = text;
    emit limitsChanged();
}

FitGoal FitControls::typedGoal() const
{
    const auto read = [this]<typename Number>(const QString &key, std::optional<Number> &limit) {
        const std::string text = m_typed.value(key).toString().trimmed().toStdString();
        if (text.empty())
            return;
        const auto number = parseCellNumber(text);
        const double value = !number ? 0 : std::is_integral_v<Number> ? number->asCount : number->asFraction;
        if (value < 1 || value > 2e9)
            throw InputError('"' + text
                             + "\" is no limit; type a number from 1 up, or leave the field empty.");
        limit = static_cast<Number>(value);
    };
    FitGoal goal{{.authoredDraws = m_screenBudget.authoredDraws}};
    read(u"triangles"_s, goal.budget.triangles);
    read(u"drawCalls"_s, goal.budget.drawCalls);
    read(u"memoryMB"_s, goal.budget.memoryMB);
    std::optional<double> fps;
    read(u"fps"_s, fps);
    if (const LoadPlayer *player = m_transport.loadPlayer(); player && fps) {
        goal.load = player->device().sharedLoad();
        goal.fps = *fps;
    }
    if (!goal.limitsCosts())
        throw InputError(
            "Fit needs a limit: type the most triangles, draws or memory that this screen may take.");
    return goal;
}

void FitControls::start()
try {
    const StillRequest live = m_stills.live();
    FitRequest request{.profile = m_policies.device().profile(),
                       .goal = typedGoal(),
                       .maxTextureSide = m_transport.maxTextureSide()};
    for (const Viewpoint &viewpoint :
         viewpointsOf(*live.scene, live.policy, live.view.unpinned(), {{live.view.zoom}}))
        request.views.push_back({live.scene, live.policy, viewpoint.view, viewpoint.time});
    m_findings.reset();
    cancel();
    m_screenTitle = m_view.screenTitle();
    m_shot = 0;
    m_worker = std::make_unique<FitWorker>(std::move(request), *m_stills.stillQueue());
    emit failed({});
    watch(m_worker->search());
} catch (const InputError &error) {
    emit failed(QString::fromUtf8(error.what()));
}

void FitControls::cancel()
{
    m_running = false;
    m_findings.reset();
    m_worker.reset();
    emit changed();
}

void FitControls::choose(int index)
{
    if (m_findings && !m_running)
        watch(m_worker->choose(m_findings->points.at(static_cast<std::size_t>(index)).choice));
}

void FitControls::watch(const QFuture<FitFindings> &job)
{
    m_running = true;
    m_job.setFuture(job);
    emit changed();
}

void FitControls::finish()
{
    if (!std::exchange(m_running, false))
        return;
    const FitFindings findings = m_job.result();
    if (!findings.failure.isEmpty()) {
        cancel();
        emit failed(findings.failure);
        return;
    }
    m_plot = FitPlot::of(m_findings.emplace(findings));
    m_dots.setRows(m_plot.dots);
    setShot(m_shot);
}

void FitControls::setShot(int index)
{
    if (!m_findings)
        return;
    m_shot = index;
    for (const auto &[point, url] :
         {std::pair(&m_findings->start, &m_before), {&m_findings->chosen, &m_after}}) {
        StillRequest request = m_worker->request().views.at(static_cast<std::size_t>(index));
        request.policy = point->policy;
        ++m_picturesDue;
        m_stills.stillQueue()->drawStill(request).then(this, [this, shown = url](const Still &still) {
            *shown = m_stills.shelf().put(shown == &m_before ? u"fitBefore"_s : u"fitAfter"_s, still.picture);
            --m_picturesDue;
            emit changed();
        });
    }
    emit changed();
}

QStringList FitControls::shots() const
{
    QStringList names;
    for (const StillRequest &view : m_findings ? m_worker->request().views : std::span<const StillRequest>())
        names << view.view.shot;
    return names;
}

/// A policy that came of the search is no edit to the one that it started from.
bool FitControls::isOutdated() const
{
    const StillRequest &fitted = m_worker->request().views.front();
    const Policy &policy = m_policies.policy();
    return m_stills.live().scene != fitted.scene
           || (policy != fitted.policy && m_findings
               && std::ranges::count(m_findings->points, policy, &FitPoint::policy) == 0);
}

bool FitControls::canApply() const
{
    return m_findings && !m_running && !isOutdated() && !m_findings->changes.isEmpty()
           && m_policies.policy() != m_findings->chosen.policy;
}

void FitControls::apply()
{
    if (m_findings && canApply())
        m_policies.replace(m_findings->chosen.policy);
    emit changed();
}

QString FitControls::status() const
{
    if (m_running)
        return m_findings ? u"Measuring each change…"_s : u"Trying policies on %1…"_s.arg(m_screenTitle);
    if (!m_findings)
        return u"Type the most that a frame may take on %1. Fit finds the policy that looks best within that in every shot, and changes no other screen."_s
            .arg(m_view.screenTitle());
    if (isOutdated())
        return u"The scene or the policy has changed since. Fit again."_s;
    if (m_policies.policy() == m_findings->chosen.policy && !m_findings->changes.isEmpty())
        return u"Applied to %1. Undo takes it back."_s.arg(m_screenTitle);
    return (isMet() ? u"Within the limits on %1."_s : u"Over the limits on %1."_s).arg(m_screenTitle);
}

QStringList FitControls::sentences() const
{
    if (!m_findings)
        return {};
    QStringList lines{u"Before: " + figuresText(m_findings->start),
                      u"After: " + figuresText(m_findings->chosen)};
    for (const QString &change : m_findings->changes)
        lines << change.first(1).toUpper() + change.sliced(1) + u'.';
    if (m_findings->changes.isEmpty())
        lines << u"The policy stays as it is."_s;
    return lines + m_findings->obstacles;
}

} // namespace viewfit
