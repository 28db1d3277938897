#pragma once

#include "record/Recording.h"

namespace viewfit {

constexpr std::size_t MaxPresentMonBytes = 512 << 20;

/// The presents of one swap chain in a PresentMon log.
struct SwapChain
{
    struct Present
    {
        std::optional<Milliseconds> interval; ///< Since the one before.
        std::optional<Milliseconds> cpu;
        std::optional<Milliseconds> gpu;
    };

    std::string application;
    std::string processId;
    std::string address; ///< As 0x and capitals, with no zeros in front.
    std::vector<Present> presents;
    bool cutShort = false; ///< The log ends in part of a row.

    std::string title() const { return application + " (" + processId + ") " + address; }
    /// By its address, its process or its application, in any letter case.
    bool answersTo(std::string_view name) const;
};

/// Reads UTF-8 CSV with the columns of PresentMon 1, of 2.0 or of later releases. The busiest swap chain
/// comes first, and there is one. Throws an InputError that starts with `fileName`.
std::vector<SwapChain> parsePresentMon(std::string_view text, std::string_view fileName);

/// The lowest common refresh rate, from 60 Hz up, that lets frames come as fast as most of these did.
double likelyRefreshHz(const SwapChain &chain);

/// What a log does not say of its frames.
struct ImportSetting
{
    Policy policy;
    Inputs inputs;
    Staging staging;
    SceneSet scene;
};

/// A recording with these timings, at native density throughout.
Recording recordingOf(const SwapChain &chain, const ImportSetting &setting);

} // namespace viewfit
