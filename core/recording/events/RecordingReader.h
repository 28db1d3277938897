#pragma once

#include "recording/events/Recording.h"

namespace viewfit {

/// Builds a recording from its lines. Throws an InputError that names the line, but not the file.
class RecordingReader
{
public:
    static constexpr std::size_t MaxLineBytes = 8 << 20;

    /// `locate` is given each path in the file, and returns the one to keep.
    explicit RecordingReader(std::function<std::string(const std::string &)> locate = std::identity());
    RecordingReader(const RecordingReader &) = delete;
    RecordingReader &operator=(const RecordingReader &) = delete;
    ~RecordingReader();

    /// Takes any number of whole lines, in UTF-8. Only the very last may be cut short.
    void read(std::string_view lines);
    Recording finish();

private:
    class Lines;
    std::unique_ptr<Lines> m_lines;
};

} // namespace viewfit
