#pragma once

#include "asset/blocks/Texel.h"

#include <QtEndian>

namespace viewfit {

/// Reads a block of 128 bits from its lowest bit up. Zeros follow the last.
class BlockBits
{
public:
    explicit BlockBits(const uchar *block)
        : m_low(qFromLittleEndian<quint64>(block)), m_high(qFromLittleEndian<quint64>(block + 8))
    {
    }

    /// `count` is less than 32, here and in read().
    int peek(int count) const { return bitField(m_low, 0, count); }

    int read(int count)
    {
        const int value = peek(count);
        skip(count);
        return value;
    }

    /// `count` is less than 64.
    void skip(int count)
    {
        m_low = (m_low >> count) | (m_high << 1 << (63 - count));
        m_high >>= count;
    }

    /// Returns the bits from `position` on, which is less than 128.
    BlockBits from(int position) const
    {
        BlockBits rest = position < 64 ? *this : BlockBits(m_high, 0);
        rest.skip(position % 64);
        return rest;
    }

    /// Returns the next `count` bits alone. `count` is less than 128.
    BlockBits first(int count) const
    {
        const quint64 mask = (quint64{1} << (count % 64)) - 1;
        return count < 64 ? BlockBits(m_low & mask, 0) : BlockBits(m_low, m_high & mask);
    }

    BlockBits reversed() const { return {mirrored(m_high), mirrored(m_low)}; }

private:
    BlockBits(quint64 low, quint64 high) : m_low(low), m_high(high) {}

    static quint64 mirrored(quint64 word)
    {
        const auto exchange = [&](quint64 mask, int shift) {
            word = ((word & mask) << shift) | ((word >> shift) & mask);
        };
        exchange(0x5555'5555'5555'5555, 1);
        exchange(0x3333'3333'3333'3333, 2);
        exchange(0x0F0F'0F0F'0F0F'0F0F, 4);
        return qbswap(word);
    }

    quint64 m_low;
    quint64 m_high;
};

} // namespace viewfit
