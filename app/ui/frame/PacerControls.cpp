#include "ui/frame/PacerControls.h"

#include "ui/shell/PickerEntry.h"

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

constexpr std::array<std::optional<double>, 7> Caps{std::nullopt, 60, 40, 30, 24, 15, 5};

QString titleOf(std::optional<double> cap)
{
    return cap ? u"%1 FPS"_s.arg(*cap) : u"None"_s;
}

} // namespace

PacerControls::PacerControls(FrameLoop &loop) : m_loop(loop)
{
    connect(&loop, &FrameLoop::logChanged, this, [this] {
        if (const double hz = m_loop.inputs().refreshHz; std::exchange(m_refreshHz, hz) != hz)
            emit changed();
    });
}

QVariantList PacerControls::caps() const
{
    QVariantList list;
    for (const auto cap : Caps) {
        const double fps = cappedFps({.refreshHz = m_refreshHz, .capFps = cap}).value_or(m_refreshHz);
        list << pickerEntry(titleOf(cap), u"%1 on %2 Hz"_s.arg(fps, 0, 'g', 3).arg(qRound(m_refreshHz)));
    }
    return list;
}

int PacerControls::cap() const
{
    const auto *found = std::ranges::find(Caps, m_loop.cap());
    return found == Caps.end() ? -1 : static_cast<int>(found - Caps.begin());
}

QString PacerControls::capTitle() const
{
    return titleOf(m_loop.cap());
}

void PacerControls::setCap(int index)
{
    m_loop.setCap(Caps.at(static_cast<std::size_t>(index)));
    emit changed();
}

void PacerControls::setRenderAlways(bool on)
{
    m_loop.tellPacer(&Pacer::setRenderAlways, on);
    emit changed();
}

void PacerControls::setAuditing(bool on)
{
    m_loop.setAuditing(on);
    emit changed();
}

void PacerControls::resetCounts()
{
    m_loop.tellPacer(&Pacer::resetCounts);
    emit m_loop.logChanged();
}

} // namespace viewfit
