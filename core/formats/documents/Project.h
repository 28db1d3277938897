#pragma once

#include "formats/documents/SceneDescription.h"
#include "planner/governor/Governor.h"
#include "planner/policy/Pins.h"
#include "planner/policy/Screen.h"
#include "planner/run/ViewState.h"

namespace viewfit {

/// Which screens QA runs.
enum class Suite : std::uint8_t { Standard, Own, StandardAndOwn, All };

/// In the order of Suite.
constexpr std::array<std::string_view, 4> SuiteNames{"standard", "own", "standardAndOwn", "all"};
/// What the stage can lay over its picture.
constexpr std::array<std::string_view, 4> OverlayNames{"none", "wireframe", "shadowTexels", "floorTexels"};

/// One of `own` stands in for a built-in screen of its name.
std::vector<Screen> screensOf(Suite suite, std::span<const ScreenEntry> own);

/// All that an artist saves. Text is UTF-8. In a file, a path counts from the file's folder.
struct Project
{
    static constexpr std::size_t MaxWall = 16;

    struct Camera
    {
        std::string screen; ///< Gives the canvas where there is none, and otherwise only its name.
        std::optional<Canvas> canvas;
        double pinch = 1;
        std::optional<double> zoom;
        Orbit orbit;
        std::optional<double> time; ///< Of a paused animation, in seconds.
        std::optional<CameraKind> kind;

        bool operator==(const Camera &) const = default;
    };

    struct Qa
    {
        Suite suite = Suite::Standard;
        std::string filter;
        std::string baseline; ///< A path, or empty.
        std::string out;      ///< Likewise.

        bool operator==(const Qa &) const = default;
    };

    /// What a screenshot needs besides. The inspector saves none with a project, so no pin reaches QA.
    struct Probing
    {
        Pins pins;
        std::optional<double> scale;
        bool full = false;
        Overlay overlay = Overlay::None;

        bool operator==(const Probing &) const = default;
    };

    SceneDescription scene;
    Sun sun;
    Policy policy;
    GovernorKind governor = GovernorKind::Classic;
    std::vector<ScreenEntry> screens;
    std::vector<std::string> wall{"phone", "tablet", "laptop", "1080p"};
    Camera camera;
    Qa qa;
    Probing probing;

    bool operator==(const Project &) const = default;
};

} // namespace viewfit
