#include "ui/frame/FramePanels.h"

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

FramePanels::FramePanels(FrameLoop &loop) : m_loop(loop)
{
    connect(&loop, &FrameLoop::logChanged, this, &FramePanels::follow);
    m_sinceRefresh.start();
}

void FramePanels::pick(const std::optional<FrameRecord> &frame)
{
    m_picked = frame;
    refresh();
}

void FramePanels::follow()
{
    // There is no timer here: the panels change only in step with the scene, so they never cost a frame of
    // their own.
    constexpr std::chrono::milliseconds Period(125);
    const FrameRecord *newest = m_loop.log().lastDrawn();
    if (newest && !m_picked
        && (m_sinceRefresh.durationElapsed() >= Period || !m_loop.wantsFrame()
            || newest->decision.plan != m_shownPlan))
        refresh();
}

void FramePanels::refresh()
{
    const FrameRecord *frame = m_picked ? &*m_picked : m_loop.log().lastDrawn();
    if (!frame || !frame->drawn)
        return;
    m_shownPlan = frame->decision.plan;
    m_sinceRefresh.restart();

    const LoadPlayer *player = m_loop.loadPlayer();
    m_loadSeconds = player ? static_cast<int>(Seconds(player->device().now()).count()) : 0;
    m_audit = m_loop.pacer().isAuditing() ? describe(m_loop.audit()) : QString();
    m_auditFailed = m_loop.audit().missed() > 0;
    show(*frame, *frame->drawn, FrameCard::of(m_loop, *frame, *frame->drawn, isPicking()),
         m_loop.log().probes(), m_loop.floorCosts());
}

} // namespace viewfit
