#pragma once

#include "asset/blocks/Texel.h"

#include <QSize>

namespace viewfit::astc {

/// Divides a block among one to four partitions. A seed's hash gives each a sawtooth ramp over the block, and
/// a texel goes to the ramp that is highest there.
class PartitionPattern
{
public:
    constexpr PartitionPattern(int count, int seed, QSize footprint) : m_count(count)
    {
        if (count == 1)
            return;
        const std::uint32_t random = hashed(seed + 1024 * (count - 1));
        int xShift = count == 3 ? 6 : 5;
        int yShift = (seed & 2) != 0 ? 4 : 5;
        if ((seed & 1) != 0)
            std::swap(xShift, yShift);
        const int scale = footprint.width() * footprint.height() < 31 ? 2 : 1;
        for (int index = 0; index < count; ++index) {
            const int x = bitField(random, 8 * index, 4);
            const int y = bitField(random, 8 * index + 4, 4);
            m_ramps[index] = {scale * (x * x >> xShift), scale * (y * y >> yShift),
                              bitField(random, 14 - 4 * index, 6)};
        }
    }

    constexpr int at(int x, int y) const
    {
        int highest = 0;
        for (int index = 1; index < m_count; ++index) {
            if (m_ramps[index].at(x, y) > m_ramps[highest].at(x, y))
                highest = index;
        }
        return highest;
    }

private:
    struct Ramp
    {
        constexpr int at(int x, int y) const { return (perX * x + perY * y + start) & 63; }

        int perX = 0;
        int perY = 0;
        int start = 0;
    };

    /// The specification calls this hash52.
    static constexpr std::uint32_t hashed(std::uint32_t value)
    {
        value ^= value >> 15;
        value *= 0xEEDE'0891U;
        value ^= value >> 5;
        value *= 0x1'0001U;
        value ^= value >> 7;
        value ^= value >> 3;
        value ^= value << 6;
        return value ^ value >> 17;
    }

    int m_count;
    std::array<Ramp, 4> m_ramps{};
};

} // namespace viewfit::astc
