#include "ui/frame/FrameReadout.h"

#include "planner/governor/GovernorText.h"
#include "planner/policy/Format.h"
#include "planner/run/BudgetUse.h"
#include "qa/baseline/Changes.h"
#include "ui/shell/Texts.h"

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

QString describe(const PixelAudit &audit)
{
    const QString checked = u"%L1 skipped ticks checked"_s.arg(audit.checked());
    const auto miss = audit.lastMiss();
    return miss ? u"%1: %L2 missed a redraw, last frame %3 by %L4 pixels."_s.arg(checked)
                      .arg(audit.missed())
                      .arg(miss->frame)
                      .arg(miss->pixels)
                : checked + u", and none missed a redraw.";
}

} // namespace

FrameReadout::FrameReadout(const FrameSource &source) : m_source(source)
{
    connect(&source, &FrameSource::advanced, this, &FrameReadout::follow);
    m_sinceRefresh.start();
}

void FrameReadout::pick(const std::optional<FrameRecord> &frame)
{
    m_picked = frame;
    refresh();
}

void FrameReadout::setBudget(const Budget &budget)
{
    if (std::exchange(m_budget, budget) != budget)
        refresh();
}

void FrameReadout::follow()
{
    // There is no timer here: the panels change only in step with the scene, so they never cost a frame of
    // their own.
    constexpr std::chrono::milliseconds Period(125);
    const FrameRecord *newest = m_source.log().lastDrawn();
    const auto live = m_source.liveStatus();
    if (newest && !m_picked
        && (!live || !live->wantsFrame || m_sinceRefresh.durationElapsed() >= Period
            || newest->decision.plan != m_shownPlan))
        refresh();
}

void FrameReadout::refresh()
{
    const FrameRecord *frame = m_picked ? &*m_picked : m_source.log().lastDrawn();
    if (!frame || !frame->drawn)
        return;
    const Decision &decision = frame->decision;
    const Drawn &drawn = *frame->drawn;
    m_shownPlan = decision.plan;
    m_sinceRefresh.restart();

    QList<ProbeRow> rows;
    for (const Probe &probe : m_source.log().probes()) {
        if (probe.frame <= decision.frame)
            rows.prepend(ProbeRow::from(probe, decision.inputs.gameLevers));
    }
    m_probes.setRows(rows);

    const auto live = m_source.liveStatus();
    const LoopStatus *loop = live && live->loop ? &*live->loop : nullptr;
    if (live)
        m_loadSeconds = static_cast<int>(live->loadTime.value_or(Seconds()).count());
    if (loop) {
        m_audit = loop->pacer.isAuditing() ? describe(loop->audit) : QString();
        m_auditFailed = loop->audit.missed() > 0;
    }
    m_cards.setRows(cardsFor(*frame, drawn, loop ? loop->floorCosts : FloorCosts()));
    m_frame = FrameCard::of(m_source, *frame, drawn, isPicking());
    const Canvas &canvas = decision.inputs.canvas;
    m_caption =
        u"%1 CSS · %2 px"_s.arg(toText(PixelSize{canvas.cssWidth, canvas.cssHeight}), toText(drawn.buffer));
    m_governor = QString::fromStdString(describe(frame->policy->with(decision.plan.profiles), decision));
    m_profiles = toStringList(frame->policy->profiles.namesOf(decision.plan.profiles));
    m_budgetUses.clear();
    for (const BudgetUse &use : budgetUseOf(drawn, m_budget)) {
        const std::string text =
            formatted("{} of {} {}", countText(use.used), countText(use.allowed), use.unit);
        m_budgetUses << QVariantMap{{u"text"_s, QString::fromStdString(text)}, {u"over"_s, use.isOver()}};
    }
    m_lockedOut = decision.governor.state == GovernorState::LockedOut;
    m_simulated = frame->isModelled();
    m_ofGame = drawn.game.has_value();
    emit changed();
}

} // namespace viewfit
