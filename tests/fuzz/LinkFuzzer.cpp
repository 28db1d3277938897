#include "formats/text/InputError.h"
#include "link/calibration/DeviceFit.h"
#include "link/protocol/Commands.h"
#include "link/protocol/MessageReader.h"
#include "link/protocol/Splicer.h"
#include "recording/analysis/Verify.h"
#include "support/Sessions.h"

#include <ranges>

using namespace viewfit;
using namespace viewfit::test;

namespace {

/// Returns what the connections let through. A form feed ends one, and begins the next.
std::vector<Event> eventsOf(std::string_view text)
{
    std::vector<Event> events;
    Splicer splicer;
    for (const auto connection : std::views::split(text, '\f')) {
        try {
            MessageReader().read({connection.begin(), connection.end()}, {}, [&](GameMessage message) {
                if (const auto *event = std::get_if<Event>(&message))
                    splicer.take(*event, {}, [&](const Event &spliced) { events.push_back(spliced); });
            });
        } catch (const InputError &) { // NOLINT(bugprone-empty-catch): it closes this connection alone.
        }
        splicer.breakOff({});
    }
    return events;
}

void tryAsCommand(std::string_view text)
try {
    const LinkCommand command = parseCommand(text);
    if (parseCommand(toText(command)).steering != command.steering)
        std::abort();
} catch (const InputError &) { // NOLINT(bugprone-empty-catch): most bytes are no command.
}

} // namespace

/// Takes any bytes as a game's messages. Whatever gets through must make a recording that opens.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const std::string_view text(reinterpret_cast<const char *>(data), size);
    tryAsCommand(text);

    Recording recording;
    Calibration calibration(true, Seconds(0.1));
    for (const Event &event : eventsOf(text)) {
        recording.add(event);
        calibration.take(event);
    }
    verify(recording);
    if (parseRecording(textOf(recording)).frames().size() != recording.frames().size())
        std::abort();
    return 0;
}
