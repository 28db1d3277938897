#pragma once

#include "planner/policy/Policy.h"
#include "planner/policy/Units.h"

#include <optional>

namespace viewfit {

/// Says why a tick renders. Where several apply, the first of these names the frame.
enum class RenderReason : std::uint8_t {
    Capture,
    Wake,
    Event,
    Camera,
    Buffer,
    Task,
    Continuous,
    Always,
    Rest,
    Audit,
};

/// The names follow the order of RenderReason.
constexpr std::array<std::string_view, 10> RenderReasonNames{
    "capture", "wake", "event", "camera", "buffer", "task", "continuous", "always", "rest", "audit"};

/// Says why continuous work is stopped. Each is held and released apart from the others.
enum class Hold : std::uint8_t { Dialog, Opening, IdleLoad, Review, Stills, Replay, Link };

/// Returns the whole number of refreshes that a frame takes under a cap, so that the rate never passes it.
int refreshesPerFrame(double refreshHz, double capFps);

/// The pacer gives this as leave to render one frame.
struct Pace
{
    RenderReason reason = RenderReason::Continuous;
    bool consecutive = true; ///< It was wanted by the time the frame before was presented.
    Milliseconds cooldown{}; ///< This gap was left before it on purpose.
    Milliseconds dueAt{};    ///< It was both wanted and allowed from this time.
    Milliseconds begunAt{};

    bool operator==(const Pace &) const = default;
};

struct PacerCounts
{
    std::array<std::int64_t, RenderReasonNames.size()> byReason{};
    std::int64_t rendered = 0;
    std::int64_t reused = 0; ///< The loop was awake for this many refreshes and let the last frame stand.
    std::int64_t late = 0;
    Milliseconds longestWait{}; ///< A wait lasts from when a frame is wanted and due until it is presented.

    bool operator==(const PacerCounts &) const = default;
};

/// Decides which ticks render, and when the next one is needed. A tick calls open(), runs its tasks if that
/// allows, and then calls close(). It has no clock and allocates nothing.
class Pacer
{
public:
    enum class Mode : std::uint8_t {
        Awake,
        Resting,    ///< Nothing has moved for a while, so there are no ticks.
        Capturing,  ///< Each frame that is asked for is drawn at once, and no other.
        Hidden,     ///< There are no ticks.
        DeviceLost, ///< Ticks go on, and draw nothing.
    };

    /// Holds what the host knows at a tick.
    struct Demand
    {
        double refreshHz = 60;
        std::optional<double> capFps;
        bool continuous = false; ///< Some task changes the picture on every tick.
        bool busy = false;       ///< Work is in flight, which keeps it ticking without drawing.
        bool sharp = true;       ///< The last frame is what a resting frame would be, so none is needed.
        std::optional<Milliseconds> notBefore; ///< A modelled device is busy until then.
    };

    Mode mode() const;
    const PacerCounts &counts() const { return m_counts; }
    void resetCounts() { m_counts = {}; }

    /// Asks for a frame. One asked for while another is being drawn counts for the next tick. A new buffer
    /// waits for no cap or cooldown, since the old picture would be shown stretched meanwhile.
    void request(RenderReason reason);
    bool hasRequest() const { return m_requests != 0; }
    /// Lifts the cap and keeps the loop awake while it lasts.
    void setGesture(bool active) { m_gesture = active; }
    void setRenderAlways(bool on);
    /// Renders the ticks that it would skip, so that the host can check that nothing changed.
    void setAuditing(bool on);
    void setHeld(Hold reason, bool held);
    void setHidden(bool hidden);
    void setDeviceLost(bool lost);
    void setCapturing(bool capturing);

    bool inGesture() const { return m_gesture; }
    bool rendersAlways() const { return m_always; }
    bool isAuditing() const { return m_auditing; }
    /// Tells whether a hold is in effect, so that continuous tasks must not run.
    bool isHeld() const { return m_holds != 0 && !m_capturing; }
    bool isHeldFor(Hold reason) const;

    /// Returns the time by which this tick's tasks should advance, or nothing if they must not run.
    std::optional<Milliseconds> open(const Demand &demand, Milliseconds now);
    /// Decides whether this tick renders, and why.
    std::optional<Pace> close(const Policy &policy, const Demand &demand, Milliseconds now);
    /// Call it when a frame that the pacer let through has reached the screen.
    void presented(const Policy &policy, const Demand &demand, const Pace &pace, Milliseconds now);

    /// Tells whether there is a reason to render, at once or when the cap or a cooldown allows.
    bool wantsFrame(const Demand &demand) const;
    /// Returns the time from which the cap and any cooldown allow a frame.
    Milliseconds dueAt(const Demand &demand) const;
    /// Returns when to tick next, which may be at once, or nothing if only a request can bring that about.
    std::optional<Milliseconds> nextTick(const Demand &demand) const;

private:
    std::optional<RenderReason> reasonFor(const Demand &demand) const;
    void setBlocked(bool &flag, bool blocked);
    Pace render(RenderReason reason, const Demand &demand, Milliseconds now);
    void reuse(const Demand &demand, Milliseconds now);

    // The mode follows from these. They overlap, as when the device is lost while the window is hidden.
    bool m_resting = false;
    bool m_capturing = false;
    bool m_hidden = false;
    bool m_deviceLost = false;

    bool m_gesture = false;
    bool m_always = false;
    bool m_auditing = false;
    unsigned m_holds = 0;    ///< Each Hold has a bit.
    unsigned m_requests = 0; ///< Each RenderReason has a bit.

    std::optional<Milliseconds> m_tasksRanAt; ///< A break clears it, so that nothing catches up on that time.
    std::optional<Milliseconds> m_wantedAt;   ///< It is the last present, if a frame was wanted by then.
    Milliseconds m_activeAt{};                ///< A tick last had a reason to stay awake at this time.
    Milliseconds m_refreshAt{};               ///< A tick was last counted at this time.
    Milliseconds m_capEndsAt = -Milliseconds::max();
    Milliseconds m_cooldownEndsAt = -Milliseconds::max();
    Milliseconds m_cooldown{};
    int m_slowFrames = 0;
    std::optional<Milliseconds> m_inFlight; ///< It holds the newest frame's start until that is presented.
    Milliseconds m_presentedAt = -Milliseconds::max();
    PacerCounts m_counts;
};

} // namespace viewfit
