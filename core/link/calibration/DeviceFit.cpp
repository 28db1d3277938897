#include "link/calibration/DeviceFit.h"

#include "formats/text/InputError.h"
#include "planner/policy/Format.h"
#include "recording/analysis/Summary.h"

namespace viewfit {
namespace {

constexpr std::array Prices{&Load::Phase::fixedMs,
                            &Load::Phase::msPerMegapixel,
                            &Load::Phase::msPerMegasample,
                            &Load::Phase::msPerMillionTriangles,
                            &Load::Phase::msPerShadowMegatexel,
                            &Load::Phase::msPerMillionTriangleSamples};

/// Returns how much of what a price is for a frame has.
double amountOf(const Workload &workload, double Load::Phase::*price)
{
    Load::Phase unit;
    unit.*price = 1;
    return unit.gpuTime(workload).count();
}

double squaredErrorOf(const Load::Phase &phase, std::span<const DeviceFit::Row> rows)
{
    double sum = 0;
    for (const DeviceFit::Row &row : rows)
        sum += std::pow(phase.gpuTime(row.workload) / row.measured - 1, 2);
    return sum;
}

/// Tells whether the plans differ enough in what a price is for to tell it from the fixed cost and the
/// pixels.
bool wasMoved(double Load::Phase::*price, std::span<const DeviceFit::Row> rows)
{
    if (price == &Load::Phase::msPerMillionTriangleSamples)
        return wasMoved(&Load::Phase::msPerMegasample, rows)
               && wasMoved(&Load::Phase::msPerMillionTriangles, rows);
    std::vector<double> amounts;
    for (const DeviceFit::Row &row : rows)
        amounts.push_back(price == &Load::Phase::msPerMegasample ? row.workload.samples
                                                                 : amountOf(row.workload, price));
    return price == &Load::Phase::fixedMs || std::ranges::max(amounts) > 1.15 * std::ranges::min(amounts);
}

/// Solves for non-negative least squares by coordinate descent, which six unknowns leave time for.
Load::Phase bestPrices(std::span<const DeviceFit::Row> rows)
{
    constexpr int Sweeps = 5000;
    std::vector<double Load::Phase::*> moved;
    std::ranges::copy_if(Prices, std::back_inserter(moved),
                         [&](auto price) { return wasMoved(price, rows); });
    Load::Phase phase;
    for (int sweep = 0; sweep < Sweeps; ++sweep) {
        for (const auto price : moved) {
            double slope = 0;
            double curvature = 0;
            for (const DeviceFit::Row &row : rows) {
                const double share = amountOf(row.workload, price) / row.measured.count();
                slope += share * (phase.gpuTime(row.workload) / row.measured - 1);
                curvature += share * share;
            }
            phase.*price = std::clamp(phase.*price - slope / curvature, 0.0, 60'000.0);
        }
    }
    return phase;
}

/// Says how far the intervals and the GPU's timer can be believed.
struct Instruments
{
    Vsync vsync = Vsync::Queued;
    GpuTimer timer = GpuTimer::None;
    double timerScale = 1;
    Milliseconds period{};

    static bool isCpuBound(const Measurement &measured, Milliseconds leastWork)
    {
        return std::min(measured.work, measured.repeats * leastWork) > 0.8 * measured.interval;
    }

    /// A display that rounds up has added half a refresh, on average.
    Milliseconds busyTimeOf(const Measurement &measured) const
    {
        return measured.interval - (vsync == Vsync::Strict ? period / 2 : Milliseconds{});
    }

    static Instruments of(const Calibration &calibration)
    {
        Instruments found{.period = Seconds(1 / calibration.ownInputs().refreshHz)};
        int steadiness = 0;
        for (const Measurement &measured : calibration.measurements()) {
            const bool isWhole = std::abs(std::remainder(measured.interval / found.period, 1)) < 0.05;
            if (measured.isSaturated())
                steadiness += measured.isSteady && isWhole ? 1 : -1;
        }
        found.vsync = steadiness > 0 ? Vsync::Strict : Vsync::Queued;

        std::vector<double> scales;
        for (const Measurement &measured : calibration.measurements()) {
            found.timer = measured.gpu ? GpuTimer::Honest : found.timer;
            if (measured.gpu && measured.isSaturated() && !isCpuBound(measured, calibration.leastWork()))
                scales.push_back(*measured.gpu / found.busyTimeOf(measured));
        }
        std::ranges::sort(scales);
        if (!scales.empty())
            found.timerScale = std::clamp(scales[scales.size() / 2], 0.01, 100.0);
        return found;
    }
};

/// Gives each plan the median of its rounds, and counts those that show only the most that it can cost.
std::vector<DeviceFit::Row> rowsOf(const Calibration &calibration, const Instruments &instruments,
                                   int &bounded)
{
    std::vector<std::vector<DeviceFit::Row>> rounds;
    for (const Measurement &measured : calibration.measurements()) {
        const bool showsGpu =
            measured.isSaturated() && !Instruments::isCpuBound(measured, calibration.leastWork());
        if (!measured.isSaturated() && !measured.gpu && measured.repeats == 1)
            continue;
        bounded += !showsGpu && !measured.gpu ? 1 : 0;
        const Milliseconds time = !showsGpu && measured.gpu ? *measured.gpu / instruments.timerScale
                                                            : instruments.busyTimeOf(measured);
        const auto same =
            std::ranges::find(rounds, measured.plan, [](const auto &each) { return each.front().plan; });
        (same == rounds.end() ? rounds.emplace_back() : *same)
            .push_back({measured.plan, measured.workload, measured.repeats,
                        std::max(time / measured.repeats, Milliseconds(1e-3))});
    }
    std::vector<DeviceFit::Row> rows;
    for (std::vector<DeviceFit::Row> &each : rounds) {
        std::ranges::sort(each, {}, &DeviceFit::Row::measured);
        rows.push_back(each[(each.size() - 1) / 2]);
        rows.back().measured = (rows.back().measured + each[each.size() / 2].measured) / 2;
    }
    return rows;
}

std::vector<std::string> notesOn(const DeviceFit &fit, const Calibration &calibration, int bounded)
{
    const auto worst = std::ranges::max(fit.rows, {}, [](const auto &row) { return std::abs(row.error()); });
    std::vector<std::string> notes{formatted("Over the {} plans that were measured, the load is typically "
                                             "off by {:.1f}%, and by {:.1f}% at worst ({}).",
                                             fit.rows.size(), 100 * fit.error, 100 * std::abs(worst.error()),
                                             worst.plan)};
    for (const auto &[price, what] : {std::pair(&Load::Phase::msPerMegasample, "MSAA"),
                                      {&Load::Phase::msPerMillionTriangles, "the triangles"},
                                      {&Load::Phase::msPerShadowMegatexel, "the shadow map"}}) {
        if (!wasMoved(price, fit.rows))
            notes.push_back(
                formatted("No plan changed {} in this game, so that has no price of its own.", what));
    }
    if (bounded > 0)
        notes.emplace_back(
            "In some plans the CPU or the display set the pace, and there is no GPU timer, so the "
            "GPU may be faster than the load says.");
    if (calibration.boost() > 1)
        notes.push_back(
            formatted("The game cannot repeat a frame, so it was measured at {:g} times its density. "
                      "Costs that do not follow the pixels are rough.",
                      calibration.boost()));
    return notes;
}

} // namespace

DeviceFit fitDevice(const Calibration &calibration)
{
    const Inputs &own = calibration.ownInputs();
    const Instruments instruments = Instruments::of(calibration);
    int bounded = 0;
    DeviceFit fit{.screen = {.canvas = own.canvas, .hardware = own.hardware},
                  .rows = rowsOf(calibration, instruments, bounded)};
    if (fit.rows.size() < 3)
        throw InputError(
            "nearly every frame made its refresh, so nothing shows what one costs; the game needs a "
            "GPU timer, or to repeat its frames");

    Load::Phase phase = bestPrices(fit.rows);
    phase.workMs = std::min(calibration.leastWork().count(), 60'000.0);
    for (DeviceFit::Row &row : fit.rows)
        row.modelled = phase.gpuTime(row.workload);
    fit.error = std::sqrt(squaredErrorOf(phase, fit.rows) / static_cast<double>(fit.rows.size()));
    fit.notes = notesOn(fit, calibration, bounded);
    fit.load = {.description = formatted("Calibrated on {}. {}", own.hardware.gpu.view(), fit.notes.front()),
                .refreshHz = std::min(own.refreshHz, 1000.0),
                .vsync = instruments.vsync,
                .timer = instruments.timer,
                .phases = {phase},
                .timerScale = instruments.timerScale};
    return fit;
}

} // namespace viewfit
