#pragma once

#include "planner/policy/Inputs.h"
#include "planner/policy/Policy.h"
#include "planner/rules/Plan.h"

namespace viewfit {

/// Gives the densities and buffers that one canvas can take, from native down to the policy's lowest.
class DensityRange
{
public:
    DensityRange() = default;
    DensityRange(const Policy &policy, const Inputs &inputs);
    /// Holds this density alone, or the highest under it that the GPU and the largest area allow.
    static DensityRange pinnedAt(double density, Policy policy, Inputs inputs);

    double pinch() const { return m_pinch; }
    double native() const { return m_native; }
    /// Returns the native density with no render scale.
    double unscaled() const { return m_unscaled; }
    /// Tells what set the native density: Rule, RatioCap, GpuLimit or PixelBudget.
    Cause cause() const { return m_cause; }

    double densityAt(double adaptiveScale) const;
    PixelSize bufferAt(double adaptiveScale) const;

    bool operator==(const DensityRange &) const = default;

    /// See Run::eachField().
    void eachField(auto &field)
    {
        field("cssWidth", m_cssWidth, 1, Canvas::MaxSide);
        field("cssHeight", m_cssHeight, 1, Canvas::MaxSide);
        field("pinch", m_pinch, 0, 1e3);
        field("native", m_native, 0, 1e3);
        field("lowest", m_lowest, 0, 1e3);
        field("cause", m_cause);
    }

private:
    int m_cssWidth = 1;
    int m_cssHeight = 1;
    double m_pinch = 1;
    double m_native = 1;
    double m_lowest = 1;
    double m_unscaled = 1; ///< No decision reads it from an earlier frame, so it is not stored.
    Cause m_cause = Cause::Rule;
};

/// Returns the rate that the frame-rate cap delivers on this display, if there is a cap.
std::optional<double> cappedFps(const Inputs &inputs);

/// Returns the policy's cap on the frame rate, while the device is hot or low on battery.
std::optional<double> savingFps(const Policy &policy, const Inputs &inputs);

/// Returns the least of the policy's frame rate, the display's and the cap's.
double targetFps(const Policy &policy, const Inputs &inputs);

} // namespace viewfit
