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

    const Policy &policy() const { return m_policy; }

    /// `now` must not go backwards.
    Plan plan(const Inputs &inputs, double adaptiveScale, Milliseconds now);

    /// Returns the time at which the same inputs would next give another plan.
    std::optional<Milliseconds> deadline() const { return m_deadline; }

    /// See Run::eachField().
    void eachField(auto &field)
    {
        field("samples", m_samples, 1, 64);
        field("tierRung", m_tierRung, 0, m_tierSteps.top());
        field("meshRung", m_meshRung, 0, m_meshSteps.top());
        field("shadowRung", m_shadowRung, 0, m_shadowSteps.top());
        field("floorRung", m_floorRung, 0, m_floorSteps.top());
        field("outSinceMs", m_outSince);
        field("deadlineMs", m_deadline);
    }

private:
    void planDensity(Plan &plan, const Inputs &inputs, double adaptiveScale) const;
    void planSamples(Plan &plan, double density);
    void planDetail(Plan &plan, const Inputs &inputs);
    void planShadow(Plan &plan, const Inputs &inputs);
    void planFloor(Plan &plan, const Inputs &inputs, Milliseconds now);

    Policy m_policy;
    Steps m_tierSteps;
    Steps m_meshSteps;
    Steps m_shadowSteps;
    Steps m_floorSteps;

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
