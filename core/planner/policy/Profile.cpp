#include "planner/policy/Profile.h"

#include <cassert>
#include <stdexcept>

namespace viewfit {

Profile::Conditions Profile::Conditions::forOnly(const Screen &screen)
{
    const auto [shortSide, longSide] = std::minmax(screen.canvas.cssWidth, screen.canvas.cssHeight);
    Conditions when;
    when.minShortSide = when.maxShortSide = shortSide;
    when.minLongSide = when.maxLongSide = longSide;
    when.landscape = screen.canvas.cssWidth > screen.canvas.cssHeight;
    when.minPixelRatio = when.maxPixelRatio = screen.canvas.pixelRatio;
    when.minMemoryGB = when.maxMemoryGB = screen.hardware.memoryGB;
    if (!screen.hardware.gpu.view().empty())
        when.gpu.emplace_back(screen.hardware.gpu.view());
    return when;
}

bool Profile::Conditions::holdFor(const Canvas &canvas, const Hardware &hardware) const
{
    const auto isWithin = [](std::optional<double> value, std::optional<double> min,
                             std::optional<double> max) {
        return value ? *value >= min.value_or(*value) && *value <= max.value_or(*value) : !min && !max;
    };
    const auto isInName = [&](const std::string &part) {
        return !std::ranges::search(hardware.gpu.view(), part, isSameLetter).empty();
    };
    const auto [shortSide, longSide] = std::minmax(canvas.cssWidth, canvas.cssHeight);
    const bool isWide = canvas.cssWidth > canvas.cssHeight;
    return landscape.value_or(isWide) == isWide && isWithin(shortSide, minShortSide, maxShortSide)
           && isWithin(longSide, minLongSide, maxLongSide)
           && isWithin(canvas.pixelRatio, minPixelRatio, maxPixelRatio)
           && isWithin(hardware.memoryGB, minMemoryGB, maxMemoryGB)
           && (gpu.empty() || std::ranges::any_of(gpu, isInName));
}

const Ladder *Profile::find(const Tunable &tunable) const
{
    const auto found = std::ranges::find(set, &tunable, &Override::tunable);
    return found == set.end() ? nullptr : &found->values;
}

Profiles::Profiles(std::vector<Profile> list)
    : m_list(std::make_shared<const std::vector<Profile>>(std::move(list)))
{
    assert(m_list->size() <= MaxProfiles);
}

ProfileSet Profiles::matching(const Canvas &canvas, const Hardware &hardware) const
{
    ProfileSet set;
    for (std::size_t index = 0; const Profile &profile : list())
        set[index++] = profile.when.holdFor(canvas, hardware);
    return set;
}

std::vector<std::string> Profiles::namesOf(const ProfileSet &set) const
{
    std::vector<std::string> names;
    for (std::size_t index = 0; const Profile &profile : list()) {
        if (set[index++])
            names.push_back(profile.name);
    }
    return names;
}

const Profile *Profiles::lastToSet(const Tunable &tunable, const ProfileSet &set) const
{
    for (std::size_t index = list().size(); index-- > 0;) {
        if (set[index] && list()[index].find(tunable))
            return &list()[index];
    }
    return nullptr;
}

Profiles Profiles::with(const Profile &added, const Canvas &canvas, const Hardware &hardware) const
{
    const auto competes = [&](const Profile &other) {
        return other.when == added.when
               || (other.when.holdFor(canvas, hardware)
                   && std::ranges::any_of(
                       added.set, [&](const Profile::Override &each) { return other.find(*each.tunable); }));
    };
    // A profile for one GPU on the same canvas must keep its own last word.
    const auto isNarrower = [&](const Profile &other) {
        Profile::Conditions canvasAlone = other.when;
        canvasAlone.gpu.clear();
        canvasAlone.minMemoryGB = canvasAlone.maxMemoryGB = std::nullopt;
        return canvasAlone == added.when;
    };
    std::vector<Profile> profiles(list().begin(), list().end());
    auto place = std::find_if(profiles.rbegin(), profiles.rend(), competes).base();
    if (place != profiles.begin() && std::prev(place)->when == added.when)
        --place;
    else if (profiles.size() < MaxProfiles)
        place = profiles.insert(std::find_if(place, profiles.end(), isNarrower), {added.name, added.when});
    else
        throw std::length_error("a policy holds at most " + std::to_string(MaxProfiles) + " profiles");

    std::erase_if(place->set, [&](const Profile::Override &earlier) { return added.find(*earlier.tunable); });
    place->set.insert(place->set.end(), added.set.begin(), added.set.end());
    std::ranges::sort(place->set, {}, &Profile::Override::tunable);
    return Profiles(std::move(profiles));
}

bool Profiles::operator==(const Profiles &other) const
{
    return m_list == other.m_list || std::ranges::equal(list(), other.list());
}

} // namespace viewfit
