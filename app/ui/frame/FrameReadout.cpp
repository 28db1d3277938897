#include "ui/frame/FrameReadout.h"

#include "planner/governor/GovernorText.h"

using namespace Qt::StringLiterals;

namespace viewfit {

void FrameReadout::showDecision(const FrameRecord &frame, const Drawn &drawn, const FloorCosts &floorCosts)
{
    const Decision &decision = frame.decision;
    const Canvas &canvas = decision.inputs.canvas;
    m_cards.setRows(cardsFor(frame, drawn, floorCosts));
    m_caption =
        u"%1 CSS · %2 px"_s.arg(toText(PixelSize{canvas.cssWidth, canvas.cssHeight}), toText(drawn.buffer));
    m_governor = QString::fromStdString(describe(*frame.policy, decision));
    m_lockedOut = decision.governor.state == GovernorState::LockedOut;
    m_simulated = frame.isModelled();
    emit changed();
}

} // namespace viewfit
