#include "planner/policy/Policy.h"

#include "planner/policy/Format.h"

#include <bit>
#include <cmath>

namespace viewfit {
namespace {

constexpr std::string_view StageGroup = "Viewfit's stage";

constexpr auto DescribedTunables = std::to_array<Tunable>({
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
    {"minShadowSquare", &Policy::minShadowSquare, "Shadow", "texels", 64, 8192,
     "Smallest shadow square, unless load lowers it", true},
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

    {"maxTextureSide", &Policy::maxTextureSide, "Textures", "texels", 16, 16384,
     "Longest side that a texture keeps", true},
    {"textureTexelPixels", &Policy::textureTexelPixels, "Textures", "px", 0, 64,
     "Most buffer pixels that a texel may span after mip levels are dropped; 0 keeps every level"},

    {"floorScales", &Policy::floorScales, "Floor", "×", 0.05, 2, "Scales at which the floor can be painted"},
    {"floorTexelsPerUnit", &Policy::floorTexelsPerUnit, "Floor", "texels per unit", 5, 90,
     "Floor resolution at scale 1"},
    {"floorCoarsenMs", &Policy::floorCoarsenMs, "Floor", "ms", 0, 60000,
     "How long the view must stay out before a coarser floor is taken"},
    {"closeUpFloorScale", &Policy::closeUpFloorScale, "Floor", "×", 0.05, 2,
     "Floor scale at which a close-up starts"},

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
    {"timerTolerance", &Policy::timerTolerance, "Governor", "share", 0, 10,
     "How much longer than its frames a GPU timer may read and be believed; 0 always believes it"},
    {"savingFps", &Policy::savingFps, "Governor", "FPS", 1, 1000,
     "Frame-rate cap while the device is hot or low on battery"},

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
    {"futileRecheckMs", &Policy::futileRecheckMs, "Predictive", "ms", 0, 3'600'000,
     "Longest wait before lowering quality again where that did not help"},

    {"maxMeshSteps", &Policy::maxMeshSteps, "Under load", "steps", 0, 6,
     "Most steps by which load may coarsen meshes"},
    {"maxShadowSizeSteps", &Policy::maxShadowSizeSteps, "Under load", "steps", 0, 6,
     "Most times that load may halve the shadow square"},
    {"maxShadowRateSteps", &Policy::maxShadowRateSteps, "Under load", "steps", 0, 6,
     "Most times that load may halve the rate of shadow redraws"},
    {"maxSampleSteps", &Policy::maxSampleSteps, "Under load", "steps", 0, 3,
     "Most times that load may halve the MSAA samples"},
    {"meshStepLoss", &Policy::meshStepLoss, "Under load", "share", 0, 0.5,
     "Share of the picture's worth that a coarser mesh step takes"},
    {"shadowStepLoss", &Policy::shadowStepLoss, "Under load", "share", 0, 0.5,
     "Share of it that a step of shadow size or rate takes"},
    {"sampleStepLoss", &Policy::sampleStepLoss, "Under load", "share", 0, 0.5,
     "Share of it that halving the samples takes"},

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

    {"memoryBudgetMB", &Policy::memoryBudgetMB, "Residency", "MB", 1, 65536,
     "Meshes and textures on the GPU past which the least recently drawn go"},
    {"graceMs", &Policy::graceMs, "Residency", "ms", 0, 3'600'000,
     "Time for which an unused mesh or texture stays on the GPU"},

    {"pixelSize", &Policy::pixelSize, "Pixelation", "CSS px", 0, 64,
     "Side of a block of the pixelated picture; 0 is off"},

    {"fieldOfView", &Policy::fieldOfView, StageGroup, "degrees", 10, 120,
     "Angle that viewHeight fills under perspective, and for a walker at the home zoom"},
    {"drawDistance", &Policy::drawDistance, StageGroup, "units", 8, 2000,
     "Distance along the ground at which fog is complete, and beyond which nothing is drawn"},
    {"buildMs", &Policy::buildMs, StageGroup, "ms", 0, 1000,
     "A worker's time on sectors for each frame; it builds at least one"},
    {"uploadMs", &Policy::uploadMs, StageGroup, "ms", 0, 1000,
     "Time in each frame for uploads ahead of need; at least one is made"},
    {"keptFloorScale", &Policy::keptFloorScale, StageGroup, "×", 0, 2,
     "Floors up to this scale are painted once and kept"},
    {"pixelDepthEdge", &Policy::pixelDepthEdge, StageGroup, "share", 0, 1,
     "How much darker a block is where it stands out from what is behind"},
    {"pixelNormalEdge", &Policy::pixelNormalEdge, StageGroup, "share", 0, 1,
     "How much lighter a block is on an outward crease"},
});

constexpr auto Tunables = [] {
    auto table = DescribedTunables;
#ifdef VIEWFIT_WITHOUT_HELP // No game shows it, and a player would have to download it.
    for (Tunable &tunable : table)
        tunable.help = {};
#endif
    return table;
}();

std::optional<std::string> checkValues(const Tunable &tunable, const Ladder &ladder)
{
    if (ladder.size() == 0)
        return "needs at least one value";
    if (const auto *twin = std::ranges::adjacent_find(ladder); twin != ladder.end())
        return formatted("lists {:.15g} twice", *twin);
    for (const double rung : ladder) {
        if (auto cause = checkValue(tunable, rung))
            return cause;
    }
    if (tunable.key == "adaptiveScales" && ladder.back() != 1)
        return "must include 1, the native density";
    return std::nullopt;
}

/// In each pair, the first may not be above the second.
constexpr auto Orders =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"minZoom", "homeZoom"},
                                                                  {"homeZoom", "maxZoom"},
                                                                  {"tier1Height", "tier0Height"},
                                                                  {"minShadowSquare", "maxShadowSquare"},
                                                                  {"stepDownShare", "stepUpShare"}});

std::optional<PolicyProblem> checkOrder(const Policy &policy)
{
    for (const auto &[lowKey, highKey] : Orders) {
        const double low = tunableCalled(lowKey).valuesIn(policy).front();
        const double high = tunableCalled(highKey).valuesIn(policy).front();
        if (low > high)
            return PolicyProblem{std::string(lowKey),
                                 formatted("{:g} is above {}, which is {:g}", low, highKey, high)};
    }
    return std::nullopt;
}

/// Profiles may meet in any combination, so a value that passes its partner takes the partner along.
void keepOrder(Policy &policy, const Tunable &changed)
{
    for (const auto &[lowKey, highKey] : Orders) {
        if (changed.key != lowKey && changed.key != highKey)
            continue;
        const Tunable &low = tunableCalled(lowKey);
        const Tunable &high = tunableCalled(highKey);
        if (low.valuesIn(policy).front() > high.valuesIn(policy).front())
            (&changed == &low ? high : low).setIn(policy, changed.valuesIn(policy));
    }
}

std::optional<PolicyProblem> checkProfiles(const Profiles &profiles)
{
    for (std::size_t index = 0; index < profiles.list().size(); ++index) {
        for (const auto &[tunable, values] : profiles.list()[index].set) {
            auto cause = tunable->isPerDevice() ? checkValues(*tunable, values)
                                                : "frames the scene, which must be the same on every device";
            if (cause)
                return PolicyProblem{formatted("profiles[{}].set.{}", index, tunable->key),
                                     std::move(*cause)};
        }
    }
    return std::nullopt;
}

} // namespace

Policy Policy::with(const ProfileSet &applied) const
{
    Policy policy = *this;
    for (std::size_t index = 0; const Profile &profile : profiles.list()) {
        if (!applied[index++])
            continue;
        for (const auto &[tunable, values] : profile.set) {
            tunable->setIn(policy, values);
            keepOrder(policy, *tunable);
        }
    }
    return policy;
}

bool Tunable::isPerDevice() const
{
    return (group != "Camera" || key == "hysteresis") && key != "subjectHeight" && key != "fieldOfView";
}

Ladder Tunable::valuesIn(const Policy &policy) const
{
    return std::visit(
        [&]<typename Value>(Value Policy::*member) {
            if constexpr (std::is_same_v<Value, Ladder>)
                return policy.*member;
            else
                return Ladder{static_cast<double>(policy.*member)};
        },
        field);
}

void Tunable::setIn(Policy &policy, const Ladder &values) const
{
    std::visit(
        [&]<typename Value>(Value Policy::*member) {
            if constexpr (std::is_same_v<Value, Ladder>)
                policy.*member = values;
            else
                policy.*member = static_cast<Value>(values.front());
        },
        field);
}

std::span<const Tunable> tunables()
{
    return {Tunables.begin(), std::ranges::find(Tunables, StageGroup, &Tunable::group)};
}

std::span<const Tunable> policyKeys()
{
    return Tunables;
}

const Tunable &tunableCalled(std::string_view key)
{
    return Tunables.at(
        static_cast<std::size_t>(std::ranges::find(Tunables, key, &Tunable::key) - Tunables.begin()));
}

std::optional<std::string> checkValue(const Tunable &tunable, double value)
{
    if (std::isnan(value) || value < tunable.min || value > tunable.max)
        return formatted("{:.10g} is outside {:.10g} to {:.10g}", value, tunable.min, tunable.max);
    if (std::holds_alternative<int Policy::*>(tunable.field) && value != std::floor(value))
        return formatted("{:.15g} is not a whole number", value);
    if (tunable.powerOfTwo && !std::has_single_bit(static_cast<unsigned>(value)))
        return formatted("{:.15g} is not a power of two", value);
    return std::nullopt;
}

std::optional<PolicyProblem> validate(const Policy &policy)
{
    for (const Tunable &tunable : Tunables) {
        if (auto cause = checkValues(tunable, tunable.valuesIn(policy)))
            return PolicyProblem{std::string(tunable.key), std::move(*cause)};
    }
    auto problem = checkOrder(policy);
    return problem ? problem : checkProfiles(policy.profiles);
}

} // namespace viewfit
