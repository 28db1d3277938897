#include "formats/documents/FramesCsv.h"

#include "planner/policy/Format.h"

namespace viewfit {

std::string toCsvRow(const Decision &decision, const ModelledFrame &frame)
{
    FrameRecord record{{.gpu = frame.gpu, .timings = Timings::None}, decision};
    record.take(timedOf(frame));
    return toCsvRow(record, frame.start);
}

std::string toCsvRow(const FrameRecord &frame, Milliseconds start)
{
    const auto cell = [](std::optional<Milliseconds> time) {
        return time ? formatted("{:.4f}", time->count()) : "";
    };
    const Decision &decision = frame.decision;
    return formatted("{},{},{},{},{},{:.6g},{:.6g},{},{},{}\n", decision.frame, cell(start),
                     cell(frame.frameTime()), cell(frame.workTime()), cell(frame.gpu),
                     decision.plan.adaptiveScale, decision.plan.density, decision.buffer.width,
                     decision.buffer.height,
                     frame.isModelled() ? "simulated"
                     : frame.isTimed()  ? "measured"
                                        : "");
}

} // namespace viewfit
