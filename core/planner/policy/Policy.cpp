#include "planner/policy/Policy.h"

#include "planner/policy/Format.h"

#include <bit>
#include <cmath>

namespace viewfit {
namespace {

constexpr auto Tunables = std::to_array<Tunable>({
    {"viewWidth", &Policy::viewWidth, "Camera", "units", 1, 10000,
     "World width that the canvas always shows at zoom 1"},
    {"viewHeight", &Policy::viewHeight, "Camera", "units", 1, 10000,
     "World height that the canvas always shows at zoom 1"},
    {"homeZoom", &Policy::homeZoom, "Camera", "×", 0.05, 50, "Zoom at which a scene opens"},
    {"minZoom", &Policy::minZoom, "Camera", "×", 0.05, 50, "Furthest zoom"},
    {"maxZoom", &Policy::maxZoom, "Camera", "×", 0.05, 50, "Closest zoom"},
    {"maxPinch", &Policy::maxPinch, "Camera", "×", 1, 8, "Largest pinch that the plan follows"},
    {"hysteresis", &Policy::hysteresis, "Camera", "share", 0, 0.5,
     "How far past a threshold the input must go before a level changes"},

    {"maxPixelRatio", &Policy::maxPixelRatio, "Density", "×", 0.25, 8,
     "Highest pixel ratio that is drawn in full"},
    {"minDensity", &Policy::minDensity, "Density", "px per CSS px", 0.1, 8,
     "Density under which load never pushes the buffer"},
    {"maxBufferPixels", &Policy::maxBufferPixels, "Density", "px", 1000, 256'000'000,
     "Largest area of the drawing buffer"},
    {"resizeTolerance", &Policy::resizeTolerance, "Density", "share", 0, 1,
     "How far each side may differ from the buffer before a resize reallocates it"},
    {"resizeRestMs", &Policy::resizeRestMs, "Density", "ms", 0, 10000,
     "Rest after a resize before the exact buffer is allocated"},

    {"denseFromDensity", &Policy::denseFromDensity, "Antialiasing", "px per CSS px", 0.1, 64,
     "Native density from which a screen counts as dense"},
    {"denseSamples", &Policy::denseSamples, "Antialiasing", "samples", 1, 8, "MSAA on a dense screen", true},
    {"coarseSamples", &Policy::coarseSamples, "Antialiasing", "samples", 1, 8, "MSAA on any other screen",
     true},
    {"renderScale", &Policy::renderScale, "Antialiasing", "×", 1, 4,
     "Supersampling: each side of the buffer is this many times as long, within the same limits"},

    {"subjectHeight", &Policy::subjectHeight, "Detail", "units", 0.1, 20,
     "Height to which a model is scaled"},
    {"tier0Height", &Policy::tier0Height, "Detail", "CSS px", 1, 10000,
     "Subject height from which tier 0 applies"},
    {"tier1Height", &Policy::tier1Height, "Detail", "CSS px", 1, 10000,
     "Subject height from which tier 1 applies"},
    {"meshCells", &Policy::meshCells, "Detail", "units", 0.0001, 10,
     "Size of the detail that each LOD may drop"},
    {"meshCellPixels", &Policy::meshCellPixels, "Detail", "CSS px", 0.01, 100,
     "Most that a mesh cell may span on screen"},
    {"meshRestMs", &Policy::meshRestMs, "Detail", "ms", 0, 10000,
     "Rest after a zoom before its LOD is built"},
    {"tier0CosmeticMs", &Policy::tier0CosmeticMs, "Detail", "ms", 0, 1000,
     "Interval of cosmetic motion at tier 0; 0 is every frame"},
    {"tier1CosmeticMs", &Policy::tier1CosmeticMs, "Detail", "ms", 0, 1000,
     "Interval of cosmetic motion at tier 1"},
    {"tier2CosmeticMs", &Policy::tier2CosmeticMs, "Detail", "ms", 0, 1000,
     "Interval of cosmetic motion at tier 2"},

    {"shadowHalfExtent", &Policy::shadowHalfExtent, "Shadow", "units", 1, 1000,
     "Half the side of the area that the shadow square covers"},
    {"shadowTexelPixels", &Policy::shadowTexelPixels, "Shadow", "CSS px", 0.1, 100,
     "What one shadow texel should span on screen"},
    {"minShadowSquare", &Policy::minShadowSquare, "Shadow", "texels", 64, 8192, "Smallest shadow square",
     true},
    {"maxShadowSquare", &Policy::maxShadowSquare, "Shadow", "texels", 64, 8192, "Largest shadow square",
     true},
    {"tier0ShadowFrames", &Policy::tier0ShadowFrames, "Shadow", "frames", 1, 60,
     "Frames between shadow redraws at tier 0"},
    {"tier1ShadowFrames", &Policy::tier1ShadowFrames, "Shadow", "frames", 1, 60,
     "Frames between shadow redraws at tier 1"},
    {"tier2ShadowFrames", &Policy::tier2ShadowFrames, "Shadow", "frames", 1, 60,
     "Frames between shadow redraws at tier 2"},
    {"shadowMaxAgeMs", &Policy::shadowMaxAgeMs, "Shadow", "ms", 0, 10000,
     "Oldest that a moving scene's shadow may be"},

    {"floorScales", &Policy::floorScales, "Floor", "×", 0.05, 2, "Scales at which the floor can be painted"},
    {"floorTexelsPerUnit", &Policy::floorTexelsPerUnit, "Floor", "texels per unit", 5, 90,
     "Floor resolution at scale 1"},
    {"floorCoarsenMs", &Policy::floorCoarsenMs, "Floor", "ms", 0, 60000,
     "How long the view must stay out before a coarser floor is taken"},
    {"closeUpFloorScale", &Policy::closeUpFloorScale, "Floor", "×", 0.05, 2,
     "Floor scale at which a close-up starts"},
    {"keptFloorScale", &Policy::keptFloorScale, "Floor", "×", 0, 2,
     "Floors up to this scale are painted once and kept"},

    {"targetFps", &Policy::targetFps, "Governor", "FPS", 1, 1000,
     "Frame rate to aim for, where the display allows it"},
    {"adaptiveScales", &Policy::adaptiveScales, "Governor", "×", 0.1, 1,
     "Shares of native density that the governor steps through"},
    {"stepDownShare", &Policy::stepDownShare, "Governor", "share", 0, 1,
     "Share of the target rate under which density steps down"},
    {"stepUpShare", &Policy::stepUpShare, "Governor", "share", 0, 1,
     "Share of the target rate from which density steps up"},
    {"gpuBoundShare", &Policy::gpuBoundShare, "Governor", "share", 0, 1,
     "Share of the frame that GPU time must fill to be the bottleneck"},
    {"workBoundShare", &Policy::workBoundShare, "Governor", "share", 0, 1,
     "With no GPU timer, main-thread work under this share blames the GPU"},
    {"probeGain", &Policy::probeGain, "Governor", "share", 0, 10,
     "Rise in frame rate for which a step down is kept"},
    {"maxUndoneProbes", &Policy::maxUndoneProbes, "Governor", "probes", 1, 1000,
     "Undone probes after which the governor stops stepping down"},
    {"windowMs", &Policy::windowMs, "Governor", "ms", 1, 60000, "Least drawing time in one measuring window"},
    {"windowFrames", &Policy::windowFrames, "Governor", "frames", 1, 1000,
     "Least frames in one measuring window"},
    {"stepUpHoldMs", &Policy::stepUpHoldMs, "Governor", "ms", 0, 60000,
     "Drawing time at a good rate before a step up"},
    {"stallMs", &Policy::stallMs, "Governor", "ms", 1, 60000,
     "Least length of a stall, which the governor ignores"},
    {"stallFactor", &Policy::stallFactor, "Governor", "×", 1, 1000,
     "How many times the recent median interval a stall must also be"},

    {"leastGain", &Policy::leastGain, "Predictive", "share", 0.001, 0.5,
     "Rise in worth under which a move is not tried"},
    {"decisiveFrames", &Policy::decisiveFrames, "Predictive", "frames", 1, 100,
     "Time gained or lost, in frames at the target rate, that settles a probe or starts one"},
    {"lateTolerance", &Policy::lateTolerance, "Predictive", "share", 0, 0.5,
     "Share of the rate that late frames may cost without a probe"},
    {"fixedCostShare", &Policy::fixedCostShare, "Predictive", "share", 0, 0.9,
     "Share of GPU time taken not to follow the pixels, until a probe tells"},
    {"loadChange", &Policy::loadChange, "Predictive", "share", 0.01, 1,
     "Change in GPU time or rate that counts as a new load"},
    {"climbStride", &Policy::climbStride, "Predictive", "share", 0.02, 1,
     "With no GPU timer, the first step of a climb; each next one doubles"},
    {"recheckMs", &Policy::recheckMs, "Predictive", "ms", 1, 3'600'000,
     "Drawing time before a settled scale is first checked again; each wait doubles"},
    {"longestRecheckMs", &Policy::longestRecheckMs, "Predictive", "ms", 1, 3'600'000,
     "Longest wait between such checks"},

    {"restAfterMs", &Policy::restAfterMs, "Pacer", "ms", 0, 60000,
     "Time without input or motion before the resting frame"},
    {"lateMs", &Policy::lateMs, "Pacer", "ms", 1, 60000, "Wait for a frame from which it counts as late"},
    {"slowFrameMs", &Policy::slowFrameMs, "Pacer", "ms", 1, 60000,
     "Cost from which a frame counts towards a cooldown"},
    {"slowFrames", &Policy::slowFrames, "Pacer", "frames", 1, 1000,
     "Slow frames in a row that start the cooldown"},
    {"cooldownShare", &Policy::cooldownShare, "Pacer", "share", 0, 10,
     "Share of a slow frame's cost that is left free after it"},
    {"longestCooldownMs", &Policy::longestCooldownMs, "Pacer", "ms", 0, 10000, "Longest such gap"},

    {"fieldOfView", &Policy::fieldOfView, "Large scenes", "degrees", 10, 120,
     "Angle that viewHeight fills under perspective, and for a walker at the home zoom"},
    {"drawDistance", &Policy::drawDistance, "Large scenes", "units", 8, 2000,
     "Distance along the ground at which fog is complete, and beyond which nothing is drawn"},
    {"buildMs", &Policy::buildMs, "Large scenes", "ms", 0, 1000,
     "A worker's time on sectors for each frame; it builds at least one"},

    {"memoryBudgetMB", &Policy::memoryBudgetMB, "Residency", "MB", 1, 65536,
     "Meshes and textures on the GPU past which the least recently drawn go"},
    {"graceMs", &Policy::graceMs, "Residency", "ms", 0, 3'600'000,
     "Time for which an unused mesh or texture stays on the GPU"},
    {"uploadMs", &Policy::uploadMs, "Residency", "ms", 0, 1000,
     "Time in each frame for uploads ahead of need; at least one is made"},

    {"pixelSize", &Policy::pixelSize, "Pixelation", "CSS px", 0, 64,
     "Side of a block of the pixelated picture; 0 is off"},
    {"pixelDepthEdge", &Policy::pixelDepthEdge, "Pixelation", "share", 0, 1,
     "How much darker a block is where it stands out from what is behind"},
    {"pixelNormalEdge", &Policy::pixelNormalEdge, "Pixelation", "share", 0, 1,
     "How much lighter a block is on an outward crease"},
});

std::optional<std::string> checkField(const Tunable &tunable, double value)
{
    return checkValue(tunable, value);
}

std::optional<std::string> checkField(const Tunable &tunable, const Ladder &ladder)
{
    if (ladder.size() == 0)
        return "needs at least one value";
    if (const auto *twin = std::ranges::adjacent_find(ladder); twin != ladder.end())
        return formatted("lists {} twice", *twin);
    for (const double rung : ladder) {
        if (auto cause = checkValue(tunable, rung))
            return cause;
    }
    return std::nullopt;
}

std::optional<PolicyProblem> checkOrder(const Policy &policy)
{
    struct Order
    {
        std::string_view lowKey;
        double low;
        std::string_view highKey;
        double high;
    };
    for (const Order &order : {
             Order{"minZoom", policy.minZoom, "homeZoom", policy.homeZoom},
             Order{"homeZoom", policy.homeZoom, "maxZoom", policy.maxZoom},
             Order{"tier1Height", policy.tier1Height, "tier0Height", policy.tier0Height},
             Order{"minShadowSquare", 1.0 * policy.minShadowSquare, "maxShadowSquare",
                   1.0 * policy.maxShadowSquare},
             Order{"stepDownShare", policy.stepDownShare, "stepUpShare", policy.stepUpShare},
         }) {
        if (order.low > order.high)
            return PolicyProblem{std::string(order.lowKey), formatted("{:g} is above {}, which is {:g}",
                                                                      order.low, order.highKey, order.high)};
    }
    return std::nullopt;
}

} // namespace

std::span<const Tunable> tunables()
{
    return Tunables;
}

std::optional<std::string> checkValue(const Tunable &tunable, double value)
{
    if (std::isnan(value) || value < tunable.min || value > tunable.max)
        return formatted("{:.10g} is outside {:.10g} to {:.10g}", value, tunable.min, tunable.max);
    if (std::holds_alternative<int Policy::*>(tunable.field) && value != std::floor(value))
        return formatted("{} is not a whole number", value);
    if (tunable.powerOfTwo && !std::has_single_bit(static_cast<unsigned>(value)))
        return formatted("{} is not a power of two", value);
    return std::nullopt;
}

std::optional<PolicyProblem> validate(const Policy &policy)
{
    for (const Tunable &tunable : Tunables) {
        if (auto cause =
                std::visit([&](auto field) { return checkField(tunable, policy.*field); }, tunable.field))
            return PolicyProblem{std::string(tunable.key), std::move(*cause)};
    }
    if (policy.adaptiveScales.back() != 1)
        return PolicyProblem{"adaptiveScales", "must include 1, the native density"};
    return checkOrder(policy);
}

} // namespace viewfit
