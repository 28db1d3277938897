#pragma once

#include "recording/events/Recording.h"

namespace viewfit {

constexpr std::size_t MaxTimingLogBytes = 512 << 20;

/// Holds the presents of one swap chain in a log.
struct SwapChain
{
    struct Present
    {
        std::optional<Milliseconds> interval; ///< It counts from the present before.
        std::optional<Milliseconds> cpu;
        std::optional<Milliseconds> gpu;
    };

    std::string application;
    std::string processId;
    std::string address; ///< It is written as 0x and capitals, with no zeros in front.
    std::vector<Present> presents;
    std::size_t generatedFrames = 0; ///< A driver or an upscaler made these. They are not among the presents.

    std::string title() const;
    /// Matches its address, its process, its application or its title, in any letter case.
    bool answersTo(std::string_view name) const;
};

/// Holds frame times that another program has measured.
struct TimingLog
{
    RecordingHeader::Source source = RecordingHeader::Source::PresentMon;
    /// The likeliest to be the game comes first: applications before the compositor, and then the busiest.
    std::vector<SwapChain> chains;
    bool cutShort = false; ///< It ends in part of a row.
};

/// Reads the UTF-8 CSV of PresentMon or MangoHud, with at least one frame. Throws an InputError that starts
/// with `fileName`.
TimingLog parseTimingLog(std::string_view text, std::string_view fileName);

/// Returns the lowest common refresh rate, from 60 Hz up, that lets frames come as fast as most of these did.
double likelyRefreshHz(const SwapChain &chain);

/// Supplies what a log does not say of its frames.
struct ImportSetting
{
    Policy policy;
    Inputs inputs;
    ViewState viewState;
    SceneSet scene;
};

/// Makes a recording with these timings, at native density throughout.
Recording recordingOf(const TimingLog &log, const SwapChain &chain, const ImportSetting &setting);

} // namespace viewfit
