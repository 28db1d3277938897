#pragma once

#include "planner/rules/Density.h"
#include "planner/rules/Steps.h"

namespace viewfit {

/// Fits successive frames of one run to their screen. The first plan has no hysteresis.
class Planner
{
public:
    /// The policy must pass validate().
    explicit Planner(const Policy &policy);

    /// Returns the policy as it was given.
    const Policy &policy() const { return m_given; }
    /// Returns it with the profiles applied that matched last.
    const Policy &activePolicy() const { return m_policy; }

    /// Applies the profiles that match the device. Other profiles than before start the rules afresh.
    void matchProfiles(const Inputs &inputs);

    /// `now` must not go backwards. Of the `steps`, it takes those for which there is room.
    Plan plan(const Inputs &inputs, double adaptiveScale, Milliseconds now, const LeverSteps &steps = {});

    /// Returns how far each lever of the last plan could go down.
    const LeverSteps &room() const { return m_room; }

    /// Returns the time at which the same inputs would next give another plan.
    std::optional<Milliseconds> deadline() const { return m_deadline; }

    /// See Run::eachField().
    void eachField(auto &field)
    {
        ProfileSet profiles = m_profiles;
        field("profiles", profiles);
        apply(profiles);
        field("room", m_room);
        field("samples", m_samples, 1, 64);
        field("tierRung", m_tierRung, 0, m_tierSteps.top());
        field("meshRung", m_meshRung, 0, m_meshSteps.top());
        field("shadowRung", m_shadowRung, 0, m_shadowSteps.top());
        field("floorRung", m_floorRung, 0, m_floorSteps.top());
        field("outSinceMs", m_outSince);
        field("deadlineMs", m_deadline);
    }

private:
    Planner(const Policy &policy, const ProfileSet &profiles);

    void apply(const ProfileSet &profiles);
    double cssPerUnit(const Inputs &inputs) const;
    double shadowHalfExtent(const Inputs &inputs) const;
    void planDensity(Plan &plan, const Inputs &inputs, double adaptiveScale) const;
    void planSamples(Plan &plan, double density);
    void planDetail(Plan &plan, const Inputs &inputs);
    void planShadow(Plan &plan, const Inputs &inputs);
    void planFloor(Plan &plan, const Inputs &inputs, Milliseconds now);

    Policy m_given;
    ProfileSet m_profiles;
    Policy m_policy;
    Steps m_tierSteps;
    Steps m_meshSteps;
    Steps m_shadowSteps;
    Steps m_floorSteps;

    LeverSteps m_room;
    std::optional<int> m_samples;
    std::optional<int> m_tierRung;
    std::optional<int> m_meshRung;
    std::optional<int> m_shadowRung;
    std::optional<int> m_floorRung;
    std::optional<Milliseconds> m_outSince; ///< A coarser floor would have done since this time.
    std::optional<Milliseconds> m_deadline;
};

/// Returns the sample count that a run starting at this native density takes.
int samplesFor(const Policy &policy, double nativeDensity);

} // namespace viewfit
