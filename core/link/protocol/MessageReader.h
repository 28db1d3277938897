#pragma once

#include "link/protocol/Protocol.h"

namespace viewfit {

/// Reads the text messages of one connection to a game, which is untrusted. What it lets through names no
/// file, and is bounded in size and in rate.
class MessageReader
{
public:
    /// A game may send this much in a second, where a frame takes about 1 kB. It may save up four seconds.
    static constexpr double BytesPerSecond = 8e6;
    /// A message, a line, and a line with a policy in it count for at least this much.
    static constexpr double LeastMessageBytes = 2000;
    static constexpr double LeastLineBytes = 100;
    static constexpr double LeastPolicyBytes = 20'000;

    MessageReader();
    MessageReader(const MessageReader &) = delete;
    MessageReader &operator=(const MessageReader &) = delete;
    ~MessageReader();

    /// Tells the sink what each line says. The first is always a Hello. `now` is on any steady clock. It
    /// throws an InputError with the reason to close the connection, and must not be used after that.
    void read(std::string_view message, Milliseconds now, const std::function<void(GameMessage)> &sink);

private:
    class Lines;

    std::unique_ptr<Lines> m_lines;
};

} // namespace viewfit
