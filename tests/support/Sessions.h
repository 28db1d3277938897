#pragma once

#include "planner/simulation/Simulation.h"
#include "recording/events/RecordingReader.h"
#include "recording/events/RecordingWriter.h"

namespace viewfit::test {

/// Light for two seconds, then too heavy for the laptop screen at its native density.
inline Load steppedLoad(GpuTimer timer = GpuTimer::Honest)
{
    return {.name = "stepped",
            .noise = 0.05,
            .timer = timer,
            .phases = {{.fixedMs = 2, .msPerMegapixel = 2, .workMs = 3},
                       {.at = Seconds(2), .fixedMs = 2, .msPerMegapixel = 9, .workMs = 3}}};
}

inline void tellSimulation(const Simulation &simulation, const EventSink &sink)
{
    sink(Begun{std::make_shared<const Run>(simulation.policy)});
    sink(SceneSet{SceneDescription{.subjectHeight = simulation.policy.subjectHeight}});
    simulate(simulation, [&](const Decision &decision, const ModelledFrame &frame) {
        sink(Stepped{frame.start, frame.start, {}, true, decision});
        sink(timedOf(frame));
        if (frame.arrived)
            sink(*frame.arrived);
    });
}

inline std::string textOf(const Recording &recording, Recording::Range range = {})
{
    RecordingWriter writer(recording.header);
    recording.play([&](const Event &event) { writer.write(event); }, range);
    return std::string(writer.text());
}

inline Recording parseRecording(std::string_view text)
{
    RecordingReader reader;
    reader.read(text);
    return reader.finish();
}

} // namespace viewfit::test
