#pragma once

#include "import/ktx2/ByteReader.h"

namespace viewfit::ktx2 {

/// Reads a BasisLZ stream, from the lowest bit of each byte up. Taking bits past its end throws a ModelError.
class BitReader
{
public:
    explicit BitReader(QByteArrayView bytes) : m_next(bytes.begin()), m_end(bytes.end()) {}

    /// Looks at up to 16 bits. Those past the end are zeros.
    int peek(int count)
    {
        for (; m_held < count && m_next != m_end; m_held += 8)
            m_buffer |= quint32{static_cast<uchar>(*m_next++)} << m_held;
        return static_cast<int>(m_buffer & ((1U << count) - 1));
    }

    /// Passes over bits that peek() has looked at.
    void skip(int count)
    {
        if (count > m_held)
            throwDamaged(u"its ETC1S data ends early");
        m_buffer >>= count;
        m_held -= count;
    }

    int read(int count)
    {
        const int value = peek(count);
        skip(count);
        return value;
    }

    /// Reads a number in chunks, lowest first. A bit after each says whether another follows.
    qint64 readChunked(int chunkBits)
    {
        qint64 value = 0;
        for (int shift = 0; shift < 32; shift += chunkBits) {
            value |= qint64{read(chunkBits)} << shift;
            if (read(1) == 0)
                return value;
        }
        throwDamaged(u"an ETC1S run is too long");
    }

private:
    const char *m_next;
    const char *m_end;
    quint32 m_buffer = 0;
    int m_held = 0;
};

} // namespace viewfit::ktx2
