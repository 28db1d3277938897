#pragma once

#include "recording/events/Event.h"

namespace viewfit {

/// Turns events into the lines of a recording.
class RecordingWriter
{
public:
    explicit RecordingWriter(const RecordingHeader &header);

    /// Throws an InputError once the recording has as many frames as a reader takes.
    void write(const Event &event);

    /// Returns the whole lines that have been written since the last clear().
    std::string_view text() const { return m_text; }
    void clear() { m_text.clear(); }

private:
    void writeLine(std::string_view event, const auto &writeFields);
    void writeChanges(const Stepped &step);
    void writeChanges(const Shown &shown);
    void writeChanges(const auto & /*event*/) {}

    std::string m_text;
    std::size_t m_frames = 0;
    std::optional<Stepped> m_lastStep;
    std::optional<Drawn> m_lastDrawn;
};

} // namespace viewfit
