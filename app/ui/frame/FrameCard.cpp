#include "ui/frame/FrameCard.h"

#include "planner/governor/GovernorText.h"
#include "ui/frame/Cards.h"
#include "ui/shell/Texts.h"

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

QString toText(std::optional<Milliseconds> time)
{
    return time ? QString::number(time->count(), 'f', time->count() < 100 ? 1 : 0) : u"–"_s;
}

QString costsOf(std::optional<Milliseconds> interval, std::optional<Milliseconds> gpu,
                std::optional<Milliseconds> work)
{
    const QString parts = u"GPU %1 · main thread %2 ms"_s.arg(toText(gpu), toText(work));
    return interval ? u"%1 ms: %2"_s.arg(toText(interval), parts) : parts;
}

QString rateOf(Milliseconds interval)
{
    return u"%1 FPS"_s.arg(Seconds(1) / interval, 0, 'f', interval > Seconds(1) ? 1 : 0);
}

QString nameOf(RenderReason reason)
{
    return QString::fromUtf8(RenderReasonNames[static_cast<std::size_t>(reason)]);
}

/// Lists the commonest reason first.
QString reasonsOf(const PacerCounts &counts)
{
    QList<std::pair<std::int64_t, RenderReason>> tally;
    for (std::size_t i = 0; i < counts.byReason.size(); ++i) {
        if (counts.byReason[i] > 0)
            tally.emplaceBack(-counts.byReason[i], static_cast<RenderReason>(i));
    }
    std::ranges::sort(tally);
    QStringList parts;
    for (const auto &[negated, reason] : tally)
        parts << u"%1\u00A0%L2"_s.arg(nameOf(reason)).arg(-negated);
    return parts.join(u"\u00A0· ");
}

QString whyStill(const Pacer &pacer)
{
    if (pacer.mode() == Pacer::Mode::DeviceLost)
        return u"Waiting for the graphics device"_s;
    if (pacer.isHeldFor(Hold::IdleLoad))
        return u"Held: the load is in an idle phase"_s;
    if (pacer.isHeldFor(Hold::Stills))
        return u"Held, so that the pictures share one pose"_s;
    if (pacer.isHeld())
        return pacer.isHeldFor(Hold::Opening) ? u"Held while a model opens"_s
                                              : u"Held while a dialog is open"_s;
    return pacer.mode() == Pacer::Mode::Resting ? u"At rest: nothing is drawn"_s
                                                : u"Drawing only when something changes"_s;
}

QString drawsOf(const Drawn &drawn)
{
    return counted(drawn.drawCalls, u"draw")
           + (drawn.authoredDraws > drawn.drawCalls ? u" (%L1 as authored)"_s.arg(drawn.authoredDraws)
                                                    : QString());
}

FrameCard singleFrameCard(const FrameRecord &frame, const Drawn &drawn)
{
    const auto time = frame.frameTime();
    return {
        .title = u"Frame %1"_s.arg(frame.decision.frame),
        .rate = time && *time > Milliseconds{} ? rateOf(*time) : u"single"_s,
        .costs = frame.isTimed() ? costsOf(time, frame.gpu, frame.workTime()) : u"This frame was not timed"_s,
        .limit = u"Reason for drawing: "_s + nameOf(frame.decision.pace.reason),
        .granted = u"%1 · %L2 triangles\nGranted %3 px, %4× MSAA"_s.arg(drawsOf(drawn))
                       .arg(drawn.triangles)
                       .arg(toText(drawn.buffer))
                       .arg(drawn.samples)
                   + (drawn.game && drawn.game->repeats > 1 ? u", %1 times over"_s.arg(drawn.game->repeats)
                                                            : QString())
                   + (drawn.pixelation.width > 0 ? u"\nPixelated at " + toText(drawn.pixelation) : QString()),
    };
}

} // namespace

FrameCard FrameCard::of(const FrameSource &source, const FrameRecord &frame, const Drawn &drawn, bool picked)
{
    FrameCard card = singleFrameCard(frame, drawn);
    card.counts = source.frameNote();
    const auto live = source.liveStatus();
    if (!live)
        return card;

    const Pacer *pacer = live->loop ? &live->loop->pacer : nullptr;
    if (pacer) {
        const PacerCounts &counts = pacer->counts();
        card.counts = u"%L1 rendered · %L2 reused\n%L3 late · longest wait %4 ms"_s.arg(counts.rendered)
                          .arg(counts.reused)
                          .arg(counts.late)
                          .arg(toText(counts.longestWait));
        card.reasons = reasonsOf(counts);
    }
    if (picked)
        return card;

    card.title = u"Frame"_s;
    const bool flowing = live->wantsFrame || (pacer && pacer->inGesture());
    if (const auto reading = source.log().recent(); reading && flowing) {
        card.rate = rateOf(reading->interval);
        card.costs = costsOf(reading->interval, reading->gpu, reading->work);
        card.limit = QString::fromStdString(describeLimit(frame.decision.inputs, *reading));
    } else {
        card.rate = flowing ? u"…"_s : u"still"_s;
        card.limit = flowing ? u"Measuring"_s
                     : pacer ? whyStill(*pacer)
                             : u"No frames are coming from the game"_s;
    }
    return card;
}

} // namespace viewfit
