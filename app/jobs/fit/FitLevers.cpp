#include "jobs/fit/FitLevers.h"

#include "formats/text/InputError.h"
#include "scene/streaming/LodSet.h"

namespace viewfit {
namespace {

using Fineness = std::set<double, std::greater<>>;

Profile::Override setTo(std::string_view key, double value)
{
    const Tunable &tunable = tunableCalled(key);
    return {&tunable, {std::clamp(value, tunable.min, tunable.max)}};
}

/// Rounds to a value that a person would have typed.
double twoDigitsOf(double value)
{
    return QString::number(value, 'g', 2).toDouble();
}

Fineness wholeNumbers(int least, int most)
{
    Fineness numbers;
    for (int number = least; number <= most; ++number)
        numbers.insert(number);
    return numbers;
}

Fineness textureSidesOf(const Scene &scene)
{
    constexpr int LeastSide = 32;
    Fineness sides;
    for (const ModelAsset *asset : scene.models()) {
        for (const Bitmap &bitmap : asset->model.bitmaps()) {
            const int longest =
                std::min(std::max(bitmap.size().width(), bitmap.size().height()), Plan{}.maxTextureSide);
            for (int side = LeastSide; side < 2 * longest; side *= 2)
                sides.insert(side);
        }
    }
    return sides;
}

/// Returns by how many doublings a profile has made a size in pixels coarser than the policy's own.
int doublingsLost(double own, double shared)
{
    return static_cast<int>(std::ceil(std::log2(std::max(own / shared, 1.0)) - 0.05));
}

/// A small screen is often at the ladder's end already, so each step adds a coarser rung as well.
Ladder extended(Ladder cells, int steps)
{
    constexpr int MostRungs = 4;
    for (int added = 0;
         added < std::min(steps, MostRungs) && cells.size() < Ladder::Capacity && cells.back() < 1; ++added)
        cells.insert(twoDigitsOf(1.4 * cells.back()));
    return cells;
}

} // namespace

FitLevers::FitLevers(const StillRequest &start, Profile profile)
    : m_policy(start.policy), m_inputs(start.view.inputs()), m_profile(std::move(profile))
{
    const Scene &scene = *start.scene;
    const Policy own = m_policy.on(m_inputs.canvas, m_inputs.hardware);
    const double ratio = m_inputs.canvas.pixelRatio;

    add(Lever::Texture, textureSidesOf(scene), own.maxTextureSide,
        [](double side) { return Setting{setTo("maxTextureSide", side)}; });
    // Each range reaches back over what an earlier fit gave up.
    const int shadowRoom = 2 + doublingsLost(own.shadowTexelPixels, m_policy.shadowTexelPixels);
    const int meshRoom = 4 * (2 + doublingsLost(own.meshCellPixels, m_policy.meshCellPixels));
    const bool floorsWereCut =
        std::ranges::mismatch(own.floorScales, m_policy.floorScales).in1 == own.floorScales.end();
    const Ladder &floors = floorsWereCut ? m_policy.floorScales : own.floorScales;

    add(Lever::Shadow, scene.environment.castsShadow() ? wholeNumbers(-3, shadowRoom) : Fineness(), 0,
        [&](double doublings) {
            Setting setting{setTo("shadowTexelPixels", own.shadowTexelPixels / std::exp2(doublings))};
            if (doublings < 0)
                setting.push_back(setTo("minShadowSquare", own.minShadowSquare * std::exp2(doublings)));
            return setting;
        });
    add(Lever::Floor, scene.hasFloor ? wholeNumbers(1, floors.size()) : Fineness(), own.floorScales.size(),
        [&](double kept) {
            Ladder scales;
            for (int rung = 0; rung < kept; ++rung)
                scales.insert(floors[rung]);
            return Setting{{&tunableCalled("floorScales"), scales}};
        });
    add(Lever::Mesh, wholeNumbers(-16, meshRoom), 0, [&](double quarterDoublings) {
        Setting setting{
            setTo("meshCellPixels", twoDigitsOf(own.meshCellPixels / std::exp2(quarterDoublings / 4)))};
        if (quarterDoublings < 0 && !lodSourcesOf(scene).empty())
            setting.push_back({&tunableCalled("meshCells"),
                               extended(own.meshCells, static_cast<int>(1 - quarterDoublings) / 2)});
        return setting;
    });

    Fineness densities{ratio, 3, 2.5, 2, 1.75, 1.5, 1.25, 1, 0.75, 0.5};
    std::erase_if(densities, [&](double density) { return density > ratio; });
    add(Lever::Density, densities, std::min(ratio, own.maxPixelRatio),
        [](double density) { return Setting{setTo("maxPixelRatio", density)}; });

    // Which tunable holds the samples depends on the density, so policyFor() chooses it.
    const int samples = forecast(m_policy, m_inputs).plan.samples;
    const auto samplesAt = [](double count) { return Setting{setTo("denseSamples", count)}; };
    add(Lever::Samples, {4, 2, 1}, samples, samplesAt);
    m_settings[placeOf(Lever::Samples)][static_cast<std::size_t>(m_start[placeOf(Lever::Samples)])] =
        samplesAt(samples);
}

void FitLevers::add(Lever lever, const Fineness &fineness, double start,
                    const std::function<Setting(double)> &settingAt)
{
    Fineness values = fineness;
    values.insert(start);
    for (const double value : values) {
        if (value == start)
            m_start[placeOf(lever)] = count(placeOf(lever));
        m_settings[placeOf(lever)].push_back(value == start ? Setting() : settingAt(value));
    }
}

void FitLevers::dropTwins(const std::function<bool(const Choice &, const Choice &)> &isAlike)
{
    for (std::size_t place = 0; place < Order.size(); ++place) {
        for (int setting = count(place) - 1; setting >= 0; --setting) {
            Choice one = m_start;
            Choice nearer = m_start;
            one[place] = setting;
            nearer[place] = setting + (setting < m_start[place] ? 1 : -1);
            if (setting == m_start[place] || !isAlike(one, nearer))
                continue;
            m_settings[place].erase(m_settings[place].begin() + setting);
            m_start[place] -= setting < m_start[place] ? 1 : 0;
        }
    }
}

std::vector<FitLevers::Choice> FitLevers::all() const
{
    std::vector<Choice> choices(1);
    for (std::size_t place = 0; place < Order.size(); ++place) {
        for (const Choice &shorter : std::exchange(choices, {})) {
            for (int setting = 0; setting < count(place); ++setting)
                choices.emplace_back(shorter)[place] = setting;
        }
    }
    return choices;
}

Policy FitLevers::policyFor(const Choice &choice) const
try {
    Profile profile = m_profile;
    const auto settingOf = [&](Lever lever) -> const Setting & {
        return m_settings[placeOf(lever)][static_cast<std::size_t>(choice[placeOf(lever)])];
    };
    for (const Lever lever : Order) {
        if (lever != Lever::Samples)
            std::ranges::copy(settingOf(lever), std::back_inserter(profile.set));
    }
    Policy policy = m_policy;
    if (!profile.set.empty())
        policy.profiles = m_policy.profiles.with(profile, m_inputs.canvas, m_inputs.hardware);

    const Policy own = policy.on(m_inputs.canvas, m_inputs.hardware);
    const double density = DensityRange(own, m_inputs).unscaled();
    if (const double samples = settingOf(Lever::Samples).front().values.front();
        samples != samplesFor(own, density) && own.pixelSize == 0) {
        profile.set.push_back(
            setTo(density >= own.denseFromDensity ? "denseSamples" : "coarseSamples", samples));
        policy.profiles = m_policy.profiles.with(profile, m_inputs.canvas, m_inputs.hardware);
    }
    return policy;
} catch (const std::length_error &error) {
    throw InputError(error.what());
}

} // namespace viewfit
