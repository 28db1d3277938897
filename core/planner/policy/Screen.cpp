#include "planner/policy/Screen.h"

#include <algorithm>
#include <array>

namespace viewfit {
namespace {

char lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// "iPad (7th generation)-landscape" gives "ipad-7th-generation-landscape".
std::string idFrom(std::string_view name)
{
    std::string id;
    for (const char letter : name) {
        if (letter != '(' && letter != ')')
            id += letter == ' ' ? '-' : lower(letter);
    }
    return id;
}

/// The sizes are those of Playwright 1.66.1's device list, and were not checked on hardware.
std::vector<ScreenEntry> devices()
{
    const auto device = [](const char *name, int width, int height, int turnedWidth, int turnedHeight,
                           double ratio) {
        return ScreenEntry{name, {width, height, ratio}, Canvas{turnedWidth, turnedHeight, ratio}};
    };
    return {
        device("iPhone SE (3rd generation)", 375, 667, 667, 375, 2),
        device("iPhone 11", 414, 715, 800, 364, 2),
        device("iPhone 13 mini", 375, 629, 712, 327, 3),
        device("iPhone 14", 390, 664, 750, 340, 3),
        device("iPhone 16", 393, 659, 734, 343, 3),
        device("iPhone 16 Plus", 430, 739, 814, 380, 3),
        device("iPhone 17", 402, 681, 756, 352, 3),
        device("iPhone Air", 420, 719, 794, 370, 3),
        device("iPhone 17 Pro Max", 440, 763, 838, 390, 3),
        device("Pixel 5", 393, 727, 802, 293, 2.75),
        device("Pixel 7 Pro", 412, 816, 840, 360, 3.5),
        device("Pixel 8", 412, 839, 863, 360, 2.625),
        device("Pixel 10", 360, 732, 756, 308, 3),
        device("Pixel 10 Pro", 427, 876, 900, 375, 3),
        device("Pixel 10 Pro XL", 448, 921, 945, 396, 3),
        device("Galaxy S24", 360, 780, 780, 360, 3),
        device("Galaxy Z Fold 7", 984, 1016, 1040, 932, 2),
        device("Galaxy Z Flip 7 cover", 474, 448, 472, 422, 2),
        device("iPad (7th generation)", 810, 1080, 1080, 810, 2),
        device("iPad Pro 11", 834, 1194, 1194, 834, 2),
        device("Galaxy Tab S4", 712, 1138, 1138, 712, 2.25),
    };
}

} // namespace

std::vector<Screen> screensOf(std::span<const ScreenEntry> entries)
{
    std::vector<Screen> screens;
    for (const auto &[name, canvas, landscape, budget, hardware] : entries) {
        screens.push_back({name, name, canvas, budget, hardware});
        if (landscape)
            screens.push_back(
                {name + std::string(LandscapeSuffix), name + ", landscape", *landscape, budget, hardware});
    }
    return screens;
}

std::span<const Screen> standardScreens()
{
    static const auto screens = std::to_array<Screen>({
        {"small-phone", "Small phone", {375, 273, 2}},
        {"phone", "Phone", {393, 379, 3}},
        {"phone-landscape", "Phone, landscape", {852, 300, 3}},
        {"tablet", "Tablet", {820, 926, 2}},
        {"tablet-landscape", "Tablet, landscape", {1180, 626, 2}},
        {"laptop", "Laptop", {1470, 712, 2}},
        {"laptop-125", "Laptop at 125%", {1536, 610, 1.25}},
        {"1080p", "1080p monitor", {1920, 840, 1}},
        {"4k-150", "4K monitor at 150%", {2560, 1185, 1.5}},
        {"5k-200", "5K monitor at 200%", {2560, 1185, 2}},
        {"ultrawide", "Ultrawide monitor", {3440, 1185, 1}},
    });
    return screens;
}

std::span<const Screen> deviceScreens()
{
    return builtInScreens().subspan(standardScreens().size());
}

std::span<const Screen> builtInScreens()
{
    static const auto screens = [] {
        std::vector<Screen> all(standardScreens().begin(), standardScreens().end());
        for (const Screen &screen : screensOf(devices()))
            all.push_back({idFrom(screen.id), screen.title, screen.canvas});
        return all;
    }();
    return screens;
}

std::vector<Screen> withBuiltInScreens(std::span<const Screen> own)
{
    std::vector<Screen> all(own.begin(), own.end());
    for (const Screen &screen : builtInScreens()) {
        if (const Screen *replacement = findScreen(screen.id, own))
            all[static_cast<std::size_t>(replacement - own.data())].title = screen.title;
        else
            all.push_back(screen);
    }
    return all;
}

const Screen *findScreen(std::string_view name, std::span<const Screen> among)
{
    for (const auto field : {&Screen::id, &Screen::title}) {
        const auto found = std::ranges::find_if(among, [&](const Screen &screen) {
            return std::ranges::equal(screen.*field, name, isSameLetter);
        });
        if (found != among.end())
            return &*found;
    }
    return nullptr;
}

} // namespace viewfit
