#pragma once

#include "planner/policy/Policy.h"

namespace viewfit {

/// Reads and edits a policy as one device has it. Its edits go into a profile that this device alone matches.
class DeviceScope
{
public:
    DeviceScope() = default;
    explicit DeviceScope(const Screen &screen)
        : m_screen(screen), m_profile{screen.id, Profile::Conditions::forOnly(screen)}
    {
    }

    const std::string &title() const { return m_screen.title; }
    /// It has the name and the conditions, and sets nothing.
    const Profile &profile() const { return m_profile; }

    ProfileSet matching(const Policy &policy) const
    {
        return policy.profiles.matching(m_screen.canvas, m_screen.hardware);
    }
    Policy resolve(const Policy &policy) const { return policy.with(matching(policy)); }

    /// Throws InputError.
    Policy withValues(Policy policy, const Tunable &tunable, const Ladder &values) const;
    /// Takes the tunable out of the device's own profile, and drops that once it is empty.
    Policy without(Policy policy, const Tunable &tunable) const;

    bool operator==(const DeviceScope &other) const
    {
        return m_profile == other.m_profile && m_screen.canvas == other.m_screen.canvas
               && title() == other.title();
    }

private:
    Screen m_screen;
    Profile m_profile;
};

} // namespace viewfit
