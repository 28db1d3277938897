#pragma once

#include "recording/events/Schema.h"

// A game and Viewfit say these things to each other. docs/protocol.md has the format.
namespace viewfit {

namespace protocol {

constexpr int Version = 1;

constexpr std::size_t MaxMessageBytes = 4'000'000;
constexpr std::size_t MaxPictureBytes = 64'000'000;
constexpr std::int64_t MaxPicturePixels = 70'000'000;
/// A line may take this much. Only one that holds a policy comes near it.
constexpr std::size_t MaxLineBytes = 1'000'000;
constexpr std::size_t MaxNameBytes = 200;
constexpr std::size_t MaxNoteBytes = 1000;
constexpr std::size_t MaxShots = 1000;
constexpr int MaxRepeats = 64;

} // namespace protocol

/// A game opens each connection with this.
struct Hello
{
    std::string name;
    std::string engine;
    Hardware hardware;
    std::vector<std::string> shots;
    bool canRepeat = false;
    /// It is the policy as the game was given it. The run's own may lack levers that the engine cannot move.
    Policy policy;

    /// Leaves out the policy, which is stored as in its file.
    void eachField(auto &field)
    {
        field("name", name);
        field("engine", engine);
        schema::eachField(field, hardware);
        field("shots", shots);
        field("canRepeat", canRepeat);
    }
};

/// Holds all that Viewfit overrides in a game. What is absent is left to the game.
struct Steering
{
    std::optional<Canvas> canvas;
    std::optional<Hardware> hardware;
    std::optional<double> pinch;
    std::optional<double> scale;
    Pins pins;
    std::optional<int> shot; ///< It is an index into Hello::shots.
    int repeats = 1;         ///< The game draws each frame this many times over.
    bool continuous = false; ///< The game draws at each refresh, even if nothing has changed.

    void applyTo(Inputs &inputs) const
    {
        inputs.canvas = canvas.value_or(inputs.canvas);
        inputs.hardware = hardware.value_or(inputs.hardware);
        inputs.pinch = pinch.value_or(inputs.pinch);
        inputs.pinnedScale = scale ? scale : inputs.pinnedScale;
        inputs.pins = pins;
    }

    void eachField(auto &field)
    {
        field("canvas", canvas);
        field("hardware", hardware);
        field("pinch", pinch, 1e-3, 1e3);
        field("scale", scale, 1e-2, 1);
        field("pins", pins);
        field("shot", shot, 0, protocol::MaxShots - 1);
        field("repeats", repeats, 1, protocol::MaxRepeats);
        field("continuous", continuous);
    }

    bool operator==(const Steering &) const = default;
};

/// Viewfit sends these, and a game carries out each at its next step.
struct LinkCommand
{
    enum class Kind : std::uint8_t { Policy, Steer, Restart, Retry, Picture };
    static constexpr auto Names = schema::names("policy", "steer", "restart", "retry", "picture");

    Kind kind = Kind::Steer;
    /// Commands count up from 1. Before a frame, the game names the last one that has been carried out.
    std::int64_t serial = 0;
    std::shared_ptr<const Policy> policy; ///< Each of these two goes with its own kind alone.
    Steering steering;
};

/// The frames that follow are under every command up to this one.
struct Obeyed
{
    std::int64_t serial = 0;

    void eachField(auto &field) { field("serial", serial, 0); }
};

/// The picture that was asked for shows this frame. It travels as a binary message.
struct Pictured
{
    std::int64_t frame = 0;

    void eachField(auto &field) { field("frame", frame, 0); }
};

/// Each line from a game says one of these.
using GameMessage = std::variant<Event, Hello, Obeyed, Pictured>;

} // namespace viewfit
