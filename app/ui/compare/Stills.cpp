#include "ui/compare/Stills.h"

using namespace Qt::StringLiterals;

namespace viewfit {

Stills::Stills(FrameLoop &loop) : m_loop(loop), m_queue(loop.maxTextureSide())
{
    m_soon.setSingleShot(true);
    m_soon.callOnTimeout(this, [this] {
        if (const StillRequest now = live(); std::exchange(m_announced, now) != now)
            emit outdated();
    });
    connect(&loop, &FrameLoop::tickWanted, &m_soon, qOverload<>(&QTimer::start));
    connect(&m_queue, &StillQueue::failed, this, &Stills::failed);
}

void Stills::setMode(Mode mode)
{
    if (std::exchange(m_mode, mode) == mode)
        return;
    hold();
    emit modeChanged();
    emit outdated();
}

void Stills::setSweeping(bool sweeping)
{
    m_sweeping = sweeping;
    hold();
}

void Stills::hold()
{
    const bool held = m_mode != Mode::Single || m_sweeping;
    if (held != m_loop.pacer().isHeldFor(Hold::Stills))
        m_loop.tellPacer(&Pacer::setHeld, Hold::Stills, held);
}

StillRequest Stills::live() const
{
    StillRequest stillRequest = m_loop.stillRequest();
    stillRequest.view.overlay = Overlay::None;
    return stillRequest;
}

} // namespace viewfit
