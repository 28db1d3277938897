#pragma once

#include <QImage>
#include <optional>

namespace viewfit {

/// Says how closely pictures are looked at.
struct FlipOptions
{
    static constexpr double MinPixelsPerDegree = 5;
    static constexpr double MaxPixelsPerDegree = 300;
    static constexpr double MonitorPixelsPerDegree = 67;

    /// Without it, a picture is judged as its screen is seen. One of no known screen takes the figure of a 4K
    /// monitor 0.7 m wide, seen from 0.7 m.
    std::optional<double> pixelsPerDegree;
    /// Above this error, one pixel makes a visible difference. Noise of ±1 in 255 stays under it.
    double threshold = 0.12;

    /// Returns the options for a picture that has this many pixels to a CSS pixel.
    FlipOptions atDensity(double density) const
    {
        constexpr double CssPixelsPerDegree = 47; // CSS defines its pixel by this angle.
        return {pixelsPerDegree.value_or(
                    std::clamp(CssPixelsPerDegree * density, MinPixelsPerDegree, MaxPixelsPerDegree)),
                threshold};
    }

    bool operator==(const FlipOptions &) const = default;
};

/// LDR-FLIP errors run from 0, for no difference, to 1.
struct FlipScore
{
    double mean = 0;
    double max = 0;
    std::int64_t visiblePixels = 0; ///< Counts the pixels above the threshold.
    QRect region;                   ///< Encloses all those pixels.
    QPoint worst;

    /// The verdict is local: a mean would rank a lost figure below a change of antialiasing.
    bool passed() const { return visiblePixels == 0; }

    bool operator==(const FlipScore &) const = default;
};

struct FlipResult
{
    FlipScore score;
    QImage map; ///< Each pixel's index is its error × 255, coloured from black through red to white.
};

/// The pictures are of one size, in Format_RGB32 or Format_ARGB32_Premultiplied. Where either has alpha, they
/// are compared over black and over white, and the worse counts. It runs on every core, and skips where they
/// are equal.
FlipResult flip(const QImage &reference, const QImage &test, const FlipOptions &flipOptions = {});

} // namespace viewfit
