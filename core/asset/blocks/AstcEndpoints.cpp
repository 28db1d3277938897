#include "asset/blocks/AstcEndpoints.h"

namespace viewfit::astc {

namespace {

/// Holds a colour before it is clamped.
using WideColor = std::array<int, 4>;

struct WideEnds
{
    WideColor from{0, 0, 0, 255};
    WideColor to{0, 0, 0, 255};
};

/// Takes the two ends of each channel in turn.
WideEnds directEnds(std::span<const std::uint8_t> values)
{
    WideEnds ends;
    for (std::size_t channel = 0; channel < values.size() / 2; ++channel) {
        ends.from[channel] = values[2 * channel];
        ends.to[channel] = values[2 * channel + 1];
    }
    return ends;
}

/// Takes a base and an offset for each channel in turn. The offset's top bit belongs to the base.
WideEnds offsetEnds(std::span<const std::uint8_t> values)
{
    WideEnds ends;
    for (std::size_t channel = 0; channel < values.size() / 2; ++channel) {
        const int offset = values[2 * channel + 1];
        ends.from[channel] = values[2 * channel] >> 1 | (offset & 0x80);
        ends.to[channel] = ends.from[channel] + bitField(offset, 1, 5) - 32 * bitField(offset, 6, 1);
    }
    return ends;
}

Endpoints greyAndAlpha(const WideEnds &ends)
{
    const auto texel = [](const WideColor &end) { return clampedTexel(end[0], end[0], end[0], end[1]); };
    return {texel(ends.from), texel(ends.to)};
}

/// Ends that are stored brighter first are swapped, and have red and green drawn halfway to blue.
Endpoints colorAndAlpha(const WideEnds &ends)
{
    const auto sum = [](const WideColor &end) { return end[0] + end[1] + end[2]; };
    const auto plain = [](const WideColor &end) { return clampedTexel(end[0], end[1], end[2], end[3]); };
    const auto contracted = [](const WideColor &end) {
        return clampedTexel((end[0] + end[2]) >> 1, (end[1] + end[2]) >> 1, end[2], end[3]);
    };
    if (sum(ends.to) >= sum(ends.from))
        return {plain(ends.from), plain(ends.to)};
    return {contracted(ends.to), contracted(ends.from)};
}

Endpoints greys(int from, int to)
{
    return {clampedTexel(from, from, from), clampedTexel(to, to, to)};
}

/// Takes the bright end's colour, and then the share of it, out of 256, that the dark end has.
Endpoints scaledColor(std::span<const std::uint8_t> values, int fromAlpha, int toAlpha)
{
    const auto scaled = [&](int channel) { return (values[channel] * values[3]) >> 8; };
    return {clampedTexel(scaled(0), scaled(1), scaled(2), fromAlpha),
            clampedTexel(values[0], values[1], values[2], toAlpha)};
}

} // namespace

Endpoints endpointsOf(int endpointMode, std::span<const std::uint8_t> values)
{
    switch (endpointMode) {
    case 0:
        return greys(values[0], values[1]);
    case 1: {
        const int base = values[0] >> 2 | (values[1] & 0xC0);
        return greys(base, base + (values[1] & 0x3F));
    }
    case 4:
        return greyAndAlpha(directEnds(values));
    case 5:
        return greyAndAlpha(offsetEnds(values));
    case 6:
        return scaledColor(values, 255, 255);
    case 10:
        return scaledColor(values, values[4], values[5]);
    case 8:
    case 12:
        return colorAndAlpha(directEnds(values));
    case 9:
    case 13:
        return colorAndAlpha(offsetEnds(values));
    default:
        return {ErrorColor, ErrorColor};
    }
}

} // namespace viewfit::astc
