#pragma once

#include "recording/events/FieldWriter.h"

namespace viewfit {

/// Turns events into the lines of a recording.
class RecordingWriter
{
public:
    /// It writes no header, and so serves a stream that has no end and is no file.
    RecordingWriter() = default;
    explicit RecordingWriter(const RecordingHeader &header);

    /// With a header, it throws an InputError once the recording has as many frames as a reader takes.
    void write(const Event &event);
    void writeOfGame(const GameEvent &event);
    /// Writes the line of a SceneSet that has no scene.
    void writeNoScene();

    /// Adds a line of another kind.
    void writeLine(std::string_view event, const std::invocable<FieldWriter &> auto &writeFields)
    {
        FieldWriter field = openLine(event);
        writeFields(field);
        m_text += "}\n";
    }

    /// Returns the whole lines that have been written since the last clear().
    std::string_view text() const { return m_text; }
    void clear() { m_text.clear(); }

private:
    FieldWriter openLine(std::string_view event);
    template <typename Kind>
    void writeOne(const Kind &event);
    void writeChanges(const Stepped &step);
    void writeChanges(const Shown &shown);
    void writeChanges(const auto & /*event*/) {}

    std::string m_text;
    std::optional<std::size_t> m_frames; ///< Only those of a file are counted.
    std::optional<Stepped> m_lastStep;
    std::optional<Drawn> m_lastDrawn;
};

} // namespace viewfit
