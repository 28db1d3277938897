#pragma once

#include "planner/rules/Explanation.h"
#include "runtime/loop/StillRequest.h"
#include <set>

namespace viewfit {

/// Lists what Fit may set each lever to, for one scene on one screen.
class FitLevers
{
public:
    static constexpr std::array Order{Lever::Texture, Lever::Shadow,  Lever::Floor,
                                      Lever::Mesh,    Lever::Samples, Lever::Density};

    /// Picks a setting for each lever of Order. Setting 0 is the finest.
    using Choice = std::array<int, Order.size()>;

    /// `profile` has the name and the conditions under which the settings will go into the policy.
    FitLevers(const StillRequest &start, Profile profile);

    static std::size_t placeOf(Lever lever)
    {
        return static_cast<std::size_t>(std::ranges::find(Order, lever) - Order.begin());
    }

    int count(std::size_t place) const { return static_cast<int>(m_settings[place].size()); }
    /// It leaves the policy as it is.
    const Choice &start() const { return m_start; }
    std::vector<Choice> all() const;

    /// Drops each setting that `isAlike` to its neighbour on the side of the start.
    void dropTwins(const std::function<bool(const Choice &, const Choice &)> &isAlike);

    /// Returns the starting policy with one more profile, which has only what the choice changes.
    Policy policyFor(const Choice &choice) const;

private:
    using Setting = std::vector<Profile::Override>;

    /// Adds settings from fine to coarse. The one that is the `start`'s overrides nothing.
    void add(Lever lever, const std::set<double, std::greater<>> &fineness, double start,
             const std::function<Setting(double)> &settingAt);

    Policy m_policy;
    Inputs m_inputs;
    Profile m_profile;
    std::array<std::vector<Setting>, Order.size()> m_settings;
    Choice m_start{};
};

} // namespace viewfit
