#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace viewfit {

enum class UpAxis : std::uint8_t { Y, Z };

/// Each is a way of saving work that can be switched off, to see what it saves.
enum class Optimization : std::uint8_t {
    Lods,           ///< Without LODs, each instance has every triangle.
    DrawDistance,   ///< Its fog goes with it.
    Instancing,     ///< Without it, each instance is a draw.
    Sharing,        ///< Without it, each instance is a draw from buffers of its own.
    StaticBatching, ///< Static submeshes are joined by material.
    FaceStripping,  ///< A voxel has no face where it meets another.
    Streaming,      ///< Only the sectors round the camera are built.
};

/// Files and the command line spell them so, in the order of the enum.
constexpr std::array<std::string_view, 7> OptimizationNames{
    "levels", "draw-distance", "instancing", "sharing", "folding", "face-stripping", "window"};

struct DisabledOptimizations
{
    std::bitset<OptimizationNames.size()> bits;

    bool has(Optimization optimization) const { return bits[static_cast<std::size_t>(optimization)]; }
    DisabledOptimizations with(Optimization optimization, bool disabled = true) const
    {
        return {std::bitset(bits).set(static_cast<std::size_t>(optimization), disabled)};
    }
    bool operator==(const DisabledOptimizations &) const = default;
};

/// Says what a scene is made from. Projects, recordings, baselines, the command line and the window all hold
/// this one type, and loading it gives a Scene. Text is UTF-8.
struct SceneDescription
{
    static constexpr int DefaultCrowd = 32;
    static constexpr int MaxCrowd = 2000;

    std::string model = "crowd"; ///< It is a path, or the name of a built-in scene.
    /// With neither this nor closeUp, a skinned model is a crowd and any other a close-up.
    std::optional<int> crowd;
    bool closeUp = false;
    std::string clip;             ///< An empty name takes a clip named idle, or else the first.
    double subjectHeight = 3.016; ///< It comes from the policy, and is in world units.
    bool realSize =
        false; ///< A metre is a world unit. Otherwise the model is fitted to the subject's height.
    std::optional<UpAxis> up;        ///< It overrides the model's own.
    std::vector<std::string> hidden; ///< These name the node meshes to leave out.
    /// The model is a place to move through, at its real size and with no floor. This goes before a crowd or
    /// a close-up.
    bool level = false;
    DisabledOptimizations without;

    bool operator==(const SceneDescription &) const = default;
};

} // namespace viewfit
