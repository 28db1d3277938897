#include "link/calibration/Calibration.h"

#include "planner/policy/Format.h"
#include "planner/rules/Density.h"
#include "recording/analysis/Summary.h"

namespace viewfit {
namespace {

/// The frames after a change allocate, and still wait for those before it.
constexpr std::size_t SettlingFrames = 3;
constexpr std::size_t LeastFrames = 4;
constexpr Milliseconds LeastStretch(700);
/// A frame of this many refreshes is timed to within a twelfth, even by a display that rounds it up.
constexpr double WantedRefreshes = 6;
constexpr double MostBoost = 4;

Measurement measure(std::span<const FrameRecord> frames)
{
    std::vector<Milliseconds> intervals;
    for (const FrameRecord &frame : frames)
        intervals.push_back(frame.timing.interval.value_or(Milliseconds{}));
    const Milliseconds usual = percentileOf(intervals, 0.5);
    const Inputs &inputs = frames.back().decision.inputs;
    const Milliseconds period = Seconds(1 / inputs.refreshHz);

    Measurement measured{.shortest = Seconds(1 / cappedFps(inputs).value_or(inputs.refreshHz)),
                         .isSteady = true};
    SceneCounts &counts = measured.workload.counts;
    ReadingSum sum;
    std::vector<Milliseconds> work;
    double redraws = 0;
    for (std::size_t index = 0; index < frames.size(); ++index) {
        const FrameRecord &frame = frames[index];
        const Drawn drawn = frame.drawn.value_or(Drawn());
        const GameCounts game = drawn.game.value_or(GameCounts());
        if (intervals[index] > 3 * usual + period) // It is a hitch.
            continue;
        sum.addFrame(intervals[index], frame.timing.work);
        if (frame.gpu)
            sum.addGpuTime(*frame.gpu);
        work.push_back(frame.timing.work);
        measured.isSteady &= std::chrono::abs(intervals[index] - usual) < period / 4;
        measured.repeats = game.repeats;
        measured.workload.buffer = drawn.buffer;
        measured.workload.samples = drawn.samples;
        counts.triangles += (static_cast<double>(drawn.triangles) - counts.triangles) / sum.frames;
        counts.draws = drawn.drawCalls;
        if (drawn.shadowRedrawn) {
            ++redraws;
            counts.shadowTriangles = static_cast<double>(game.shadowTriangles);
            counts.shadowDraws = game.shadowDraws;
            counts.shadowTexels = static_cast<double>(drawn.shadowWindow.pixels());
        }
    }
    measured.workload.shadowShare = redraws / sum.frames;
    measured.interval = sum.mean().interval;
    measured.gpu = sum.mean().gpu;
    measured.work = percentileOf(work, 0.5);
    return measured;
}

} // namespace

Calibration::Calibration(bool canRepeat, Seconds length) : m_canRepeat(canRepeat), m_length(length) {}

double Calibration::progress() const
{
    if (m_trials.empty())
        return 0;
    return std::min({m_elapsed / m_length,
                     static_cast<double>(m_measurements.size()) / static_cast<double>(m_trials.size()), 1.0});
}

bool Calibration::take(const Event &event)
{
    if (std::holds_alternative<Resumed>(event)) {
        m_frames.clear();
        m_lastTime.reset();
    } else if (const auto *step = std::get_if<Stepped>(&event)) {
        // A page that was hidden for a while has not used up the time.
        constexpr Milliseconds LongestFrame(5000);
        m_elapsed += std::min(step->time - m_lastTime.value_or(step->time), LongestFrame);
        m_lastTime = step->time;
        // A browser tells no refresh rate, and the game may find it only once its frames are light.
        m_own.inputs.refreshHz = std::max(m_own.inputs.refreshHz, step->decision.inputs.refreshHz);
        m_frames.push_back({factsOf(*step, nullptr), step->decision});
        return judge();
    }

    const std::int64_t *subject = subjectOf(event);
    const auto frame = std::ranges::find_if(
        m_frames, [&](const FrameRecord &each) { return subject && each.decision.frame == *subject; });
    if (frame == m_frames.end())
        return false;
    if (const auto *timed = std::get_if<Timed>(&event))
        frame->take(*timed);
    else if (const auto *gpu = std::get_if<GpuTiming>(&event))
        frame->gpu = gpu->time;
    else if (const auto *shown = std::get_if<Shown>(&event))
        frame->take(*shown);
    return false;
}

/// Looks at the frames before the one that has just begun, and goes on to the next trial if they are enough.
bool Calibration::judge()
{
    const auto isUnfit = [](const FrameRecord &frame) {
        return frame.timing.interval.value_or(Milliseconds{}) <= Milliseconds{} || frame.timing.disturbed
               || !frame.drawn || !frame.drawn->game || frame.drawn->resources.pendingUploads > 0;
    };
    // A game may tell a frame's time only as the frame after the next begins.
    const std::size_t awaited = std::min<std::size_t>(m_frames.size(), 2);
    const auto unfit =
        std::find_if(m_frames.rbegin() + static_cast<std::ptrdiff_t>(awaited), m_frames.rend(), isUnfit);
    m_frames.erase(m_frames.begin(), unfit.base());
    const std::size_t known = m_frames.size() - (awaited == 2 && !isUnfit(m_frames.end()[-2]) ? 1 : awaited);
    if (known < SettlingFrames + LeastFrames)
        return false;

    const auto frames = std::span(m_frames).first(known).subspan(SettlingFrames);
    Measurement measured = measure(frames);
    if (measured.repeats == 1)
        m_leastWork = std::min(m_leastWork, measured.work);
    if (m_trials.empty()) {
        listTrials(frames.back());
    } else if (!addLoad(measured)) {
        if (frames.back().time - frames.front().time + measured.interval < LeastStretch)
            return false;
        Trial &trial = m_trials[m_measurements.size() % m_trials.size()];
        trial.repeats = m_steering.repeats;
        measured.plan = trial.name;
        m_measurements.push_back(std::move(measured));
    }
    steer();
    return true;
}

/// Each lever is moved alone, from the game's plan without MSAA and with it, since MSAA changes what the
/// others cost. The lightest plan leads, so that a load which saturates it does so for all.
void Calibration::listTrials(const FrameRecord &own)
{
    m_own = own.decision;
    const Plan &plan = m_own.plan;
    const Drawn drawn = own.drawn.value_or(Drawn());
    const int samples = std::max(plan.samples, 2);
    const double coarse = std::clamp(4 * plan.meshCell.value_or(1 / plan.cssPerUnit), 1e-6, 1e3);
    m_trials = {{"half the density", 0.5, {.samples = 1}},
                {"no MSAA", 1, {.samples = 1}},
                {"full meshes", 1, {.samples = 1, .meshCell = Pins::FullMesh}},
                {"MSAA", 1, {.samples = samples}},
                {"MSAA, half the density", 0.5, {.samples = samples}},
                {"MSAA, full meshes", 1, {.samples = samples, .meshCell = Pins::FullMesh}},
                {"MSAA, coarse meshes", 1, {.samples = samples, .meshCell = coarse}}};
    if (drawn.shadowSquare == 0)
        return;
    const int largest = std::min(4096, own.decision.inputs.maxTextureSide);
    for (const int square : {512, largest})
        m_trials.push_back({formatted("shadow {}", square), 1, {.samples = 1, .shadowSquare = square}});
}

/// Returns true if the frames were too short to time, and the trial must start again with longer ones.
bool Calibration::addLoad(const Measurement &measured)
{
    const double shortBy = WantedRefreshes * measured.shortest / measured.interval;
    const double factor = measured.isSaturated() ? shortBy : 4;
    if (shortBy < 1.4)
        return false;
    if (m_canRepeat && m_steering.repeats < protocol::MaxRepeats) {
        m_trials[m_measurements.size() % m_trials.size()].repeats =
            std::min(static_cast<int>(std::ceil(m_steering.repeats * factor)), protocol::MaxRepeats);
        return true;
    }
    if (m_canRepeat || measured.gpu || measured.isSaturated() || !m_measurements.empty()
        || m_boost >= MostBoost)
        return false;
    m_boost *= 2;
    return true;
}

void Calibration::steer()
{
    const Trial &trial = m_trials[m_measurements.size() % m_trials.size()];
    // A plan that has not run yet may be heavier than the last.
    m_steering.repeats = trial.repeats > 0 ? trial.repeats : std::max(m_steering.repeats / 2, 1);
    m_steering.pins = trial.pins;
    m_steering.pins.density = std::clamp(m_boost * trial.densityShare * m_own.plan.density, 1e-3, 1e3);
    m_frames.clear();
}

} // namespace viewfit
