#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace viewfit {

/// The box that a scene is drawn in: not the device's whole display, since the page takes the rest.
struct Canvas
{
    static constexpr int MaxSide = 32768;
    static constexpr double MinPixelRatio = 0.1;
    static constexpr double MaxPixelRatio = 16;

    int cssWidth = 1;
    int cssHeight = 1;
    double pixelRatio = 1;

    bool operator==(const Canvas &) const = default;
};

/// The most that a team allows one frame on a screen to take. QA checks it; the planner does not read it.
struct Budget
{
    std::optional<std::int64_t> triangles;
    std::optional<int> drawCalls;
    std::optional<double> memoryMB;

    bool operator==(const Budget &) const = default;
};

struct Screen
{
    std::string id;
    std::string title;
    Canvas canvas;
    Budget budget;
};

/// One entry of a list of screens. A browser's bars take other room when a device is turned, so landscape is
/// a canvas of its own.
struct ScreenEntry
{
    std::string name;
    Canvas canvas;
    std::optional<Canvas> landscape;
    Budget budget;

    bool operator==(const ScreenEntry &) const = default;
};

/// What a landscape screen's id adds to that of the same device held upright.
constexpr std::string_view LandscapeSuffix = "-landscape";

/// A screen for each orientation of each entry, with the entry's name as its id.
std::vector<Screen> screensOf(std::span<const ScreenEntry> entries);

/// Eleven common canvases, from a small phone to an ultrawide monitor.
std::span<const Screen> standardScreens();
/// The browser viewports of current phones and tablets, in both orientations.
std::span<const Screen> deviceScreens();
/// The standard screens, then the devices.
std::span<const Screen> builtInScreens();

/// `own`, then the built-in screens that none of them replaces by having its id.
std::vector<Screen> withBuiltInScreens(std::span<const Screen> own);

/// The screen with this id, or else this title, in any letter case. Null if there is none.
const Screen *findScreen(std::string_view name, std::span<const Screen> among = builtInScreens());

} // namespace viewfit
