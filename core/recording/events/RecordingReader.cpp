#include "recording/events/RecordingReader.h"

#include "formats/text/InputError.h"
#include "planner/policy/Format.h"
#include "recording/events/EventReader.h"
#include "recording/events/FieldReader.h"

namespace viewfit {

class RecordingReader::Lines
{
public:
    explicit Lines(std::function<std::string(const std::string &)> locate) : m_locate(std::move(locate)) {}

    void read(std::string_view line)
    {
        ++m_number;
        if (line.find_first_not_of(std::string_view(" \t\r\0", 4)) == std::string_view::npos)
            return;
        if (m_damaged > 0)
            throw InputError(formatted("line {}: not a whole JSON object, yet more lines follow", m_damaged));
        try {
            if (line.size() > MaxLineBytes)
                throw InputError("longer than 8 MB, which no line of a recording is");
            simdjson::dom::object object;
            const bool whole = m_parser.parse(line.data(), line.size()).get(object) == simdjson::SUCCESS;
            if (!m_events)
                readHeader(whole ? std::optional(FieldReader(object)) : std::nullopt);
            else if (whole)
                readEvent(*m_events, FieldReader(object));
            else
                m_damaged = m_number;
        } catch (const InputError &error) {
            throw InputError(formatted("line {}: {}", m_number, error.what()));
        }
    }

    Recording finish()
    {
        if (!m_events)
            throw InputError("is empty, and so not a recording");
        m_recording.cutShort = m_damaged > 0;
        return std::move(m_recording);
    }

private:
    void readHeader(const std::optional<FieldReader> &field)
    {
        if (!field || field->verbatim("kind") != R"("viewfit recording")")
            throw InputError("not the header of a Viewfit recording");
        int version = 0;
        (*field)("version", version);
        if (version < 1 || version > schema::Version)
            refuseField("version", formatted("{} is {} than this Viewfit, which reads version {}", version,
                                             version > schema::Version ? "newer" : "older", schema::Version));
        RecordingHeader &header = m_recording.header;
        schema::eachField(*field, header);
        if (!header.original.empty())
            header.original = m_locate(header.original);
        m_events.emplace(version, m_locate);
    }

    void readEvent(EventReader &events, const FieldReader &field)
    {
        field("event", m_name);
        events.read(m_name, field, [this](const Event &event) { m_recording.add(event); });
    }

    std::function<std::string(const std::string &)> m_locate;
    simdjson::dom::parser m_parser;
    Recording m_recording;
    std::size_t m_number = 0;
    std::size_t m_damaged = 0;           ///< The line with this number must turn out to be the last.
    std::optional<EventReader> m_events; ///< It is there once the header has been read.
    std::string m_name;
};

RecordingReader::RecordingReader(std::function<std::string(const std::string &)> locate)
    : m_lines(std::make_unique<Lines>(std::move(locate)))
{
}

RecordingReader::~RecordingReader() = default;

void RecordingReader::read(std::string_view lines)
{
    while (!lines.empty()) {
        const std::size_t end = std::min(lines.find('\n'), lines.size() - 1);
        m_lines->read(lines.substr(0, lines[end] == '\n' ? end : end + 1));
        lines.remove_prefix(end + 1);
    }
}

Recording RecordingReader::finish()
{
    return m_lines->finish();
}

} // namespace viewfit
