#include "formats/text/InputError.h"
#include "recording/analysis/Summary.h"
#include "recording/analysis/Trace.h"
#include "recording/analysis/Verify.h"
#include "recording/analysis/WhatIf.h"
#include "support/Sessions.h"

#include <nlohmann/json.hpp>

using namespace viewfit;
using namespace viewfit::test;

namespace {

std::optional<Recording> opened(std::string_view text)
try {
    return parseRecording(text);
} catch (const InputError &) {
    return std::nullopt;
}

void askWhatIf(const Recording &recording)
try {
    replayAs(recording, fitLoad(recording), {.governor = GovernorKind::Predictive});
} catch (const InputError &) { // NOLINT(bugprone-empty-catch): a recording may have no times to fit.
}

} // namespace

/// Takes any bytes as a recording. What opens is verified, summed up, exported and saved, and must open
/// again.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const auto recording = opened({reinterpret_cast<const char *>(data), size});
    if (!recording || recording->frames().empty())
        return 0;
    verify(*recording);
    summaryToJson(*recording);
    writeTrace(*recording, [](std::string_view) {});

    const std::size_t frames = recording->frames().size();
    if (parseRecording(textOf(*recording)).frames().size() != frames)
        std::abort();
    textOf(*recording, {.first = frames / 2});

    // A what-if takes time in step with the session's length.
    if (recording->length() < Seconds(5))
        askWhatIf(*recording);
    return 0;
}
