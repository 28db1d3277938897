#pragma once

#include "planner/policy/Ladder.h"
#include "planner/policy/Screen.h"

#include <bitset>
#include <memory>

namespace viewfit {

struct Tunable;

/// Overrides some tunables on the devices that meet all of its conditions.
struct Profile
{
    /// Sides are the canvas's, in CSS pixels. Each bound is included. A device that does not tell its memory
    /// or its GPU meets no condition on it.
    struct Conditions
    {
        std::optional<double> minShortSide;
        std::optional<double> maxShortSide;
        std::optional<double> minLongSide;
        std::optional<double> maxLongSide;
        std::optional<double> minPixelRatio;
        std::optional<double> maxPixelRatio;
        std::optional<double> minMemoryGB;
        std::optional<double> maxMemoryGB;
        std::optional<bool> landscape; ///< The canvas is wider than it is high.
        std::vector<std::string>
            gpu; ///< One of these must be part of the renderer's name, in any letter case.

        /// Returns the conditions that hold for this screen's canvas and no other.
        static Conditions forOnly(const Screen &screen);

        bool holdFor(const Canvas &canvas, const Hardware &hardware) const;
        bool operator==(const Conditions &) const = default;
    };

    struct Override
    {
        const Tunable *tunable = nullptr;
        Ladder values; ///< Only a list has more than one.

        bool operator==(const Override &) const = default;
    };

    std::string name;
    Conditions when;
    std::vector<Override> set; ///< No tunable comes twice.

    /// Returns null where it leaves the tunable alone.
    const Ladder *find(const Tunable &tunable) const;

    bool operator==(const Profile &) const = default;
};

constexpr std::size_t MaxProfiles = 256;

/// Bit n stands for a policy's profile n.
using ProfileSet = std::bitset<MaxProfiles>;

/// Holds a policy's profiles, in the order in which they apply. Copies share them, and so allocate nothing.
class Profiles
{
public:
    Profiles() = default;
    /// There must be at most MaxProfiles.
    explicit Profiles(std::vector<Profile> list);

    std::span<const Profile> list() const { return m_list ? *m_list : std::span<const Profile>(); }

    ProfileSet matching(const Canvas &canvas, const Hardware &hardware) const;
    std::vector<std::string> namesOf(const ProfileSet &set) const;
    /// Returns the last profile of the set that overrides the tunable, or null.
    const Profile *lastToSet(const Tunable &tunable, const ProfileSet &set) const;

    /// Gives the profile the last word on a device that it matches, and changes no other value there. It is
    /// merged into one with the same conditions where that is enough. Throws std::length_error past
    /// MaxProfiles.
    Profiles with(const Profile &added, const Canvas &canvas, const Hardware &hardware) const;

    bool operator==(const Profiles &other) const;

private:
    std::shared_ptr<const std::vector<Profile>> m_list;
};

} // namespace viewfit
