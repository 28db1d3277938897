#pragma once

#include "planner/policy/Units.h"

#include <optional>

namespace viewfit {

enum class Cause : std::uint8_t {
    Rule,        ///< What a fresh run would choose.
    Held,        ///< The input has crossed a threshold, but not yet the hysteresis band.
    Waiting,     ///< A coarser floor is due once the view has stayed out long enough.
    Kept,        ///< Chosen when the run began; a fresh run would choose otherwise.
    CloseUp,     ///< A close-up keeps every triangle, and starts on a fixed floor.
    Pinned,      ///< The caller fixed it.
    RatioCap,    ///< The screen is denser than the policy draws.
    GpuLimit,    ///< A side of the buffer reached the GPU's limit.
    PixelBudget, ///< The buffer reached the policy's largest area.
    Load,        ///< The governor lowered it.
    Resting,     ///< The governor's lower scale is set aside while nothing moves.
};

/// Why a planned value is what it is, and where it changes next. explain() puts it into words.
struct Reason
{
    Cause cause = Cause::Rule;
    double input = 0;                ///< The quantity that the rule compares with its thresholds.
    std::optional<double> finerAt;   ///< The input at which the value next gets finer, hysteresis included.
    std::optional<double> coarserAt; ///< Likewise coarser. Each is absent where no such change can come.

    bool operator==(const Reason &) const = default;
};

/// What one frame should draw. It never moves, poses or decides anything that a game would read.
struct Plan
{
    double pinch = 1;
    double cssPerUnit = 0;    ///< CSS pixels that a world unit spans, before the pinch.
    double subjectHeight = 0; ///< On screen, in CSS pixels.

    double nativeDensity = 1; ///< Buffer pixels per CSS pixel, before any adaptive step.
    double lowestDensity = 1;
    double adaptiveScale = 1;
    double density = 1;
    PixelSize buffer;

    int samples = 1;
    int detailTier = 0;
    std::optional<double> meshCell; ///< In world units. Absent for the full mesh.
    double cosmeticMs = 0;          ///< Interval of cosmetic motion; 0 is every frame.

    int shadowSquare = 0;
    double shadowHalfExtent = 0;
    int shadowFrames = 1; ///< Frames between redraws while the scene moves.

    double floorScale = 1;
    std::optional<double> floorToPrepare; ///< The next finer scale, once the camera has come near it.

    Reason densityReason; ///< Input: the pixel ratio. Its thresholds are frame rates.
    Reason samplesReason; ///< Input: the native density. Its thresholds apply to a fresh run.
    Reason tierReason;    ///< Input: the subject height.
    Reason meshReason;    ///< Input: on-screen CSS pixels per unit.
    Reason shadowReason;  ///< Input: the ideal square, before rounding.
    Reason floorReason;   ///< Input: native buffer pixels per unit.

    bool operator==(const Plan &) const = default;
};

} // namespace viewfit
