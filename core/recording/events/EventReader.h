#pragma once

#include "recording/events/Event.h"

namespace viewfit {

class FieldReader;

/// Turns the lines that a RecordingWriter wrote after its header back into events.
class EventReader
{
public:
    /// Is given each path in a line, and returns the one to keep.
    using Locator = std::function<std::string(const std::string &)>;

    explicit EventReader(int version, Locator locate = std::identity())
        : m_version(version), m_locate(std::move(locate))
    {
    }

    /// Tells the sink of the line's event. A line that only holds for later ones tells it nothing. Throws an
    /// InputError that names the field.
    void read(std::string_view name, const FieldReader &field, const EventSink &sink);

private:
    bool readPart(std::string_view name, const FieldReader &field);
    Event readSetting(std::string_view name, const FieldReader &field) const;
    Policy readPolicy(const FieldReader &field) const;
    std::shared_ptr<const Run> readRun(const FieldReader &field) const;

    int m_version;
    Locator m_locate;
    unsigned m_parts = 0; ///< It has a bit for each kind of part that has been read.
    Stepped m_step;
    Shown m_shown;
};

} // namespace viewfit
