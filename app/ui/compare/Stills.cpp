#include "ui/compare/Stills.h"

using namespace Qt::StringLiterals;

namespace viewfit {

Stills::Stills(FrameLoop &loop) : m_loop(loop), m_darkroom(loop.maxTextureSide())
{
    m_soon.setSingleShot(true);
    m_soon.callOnTimeout(this, [this] {
        if (const Exposure now = live(); std::exchange(m_announced, now) != now)
            emit outdated();
    });
    connect(&loop, &FrameLoop::tickWanted, &m_soon, qOverload<>(&QTimer::start));
    connect(&m_darkroom, &Darkroom::failed, this, &Stills::failed);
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

Exposure Stills::live() const
{
    Exposure exposure = m_loop.exposure();
    exposure.view.overlay = Overlay::None;
    return exposure;
}

} // namespace viewfit
