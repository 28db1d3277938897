#pragma once

#include <QList>
#include <QMap>
#include <QSize>

#include <ranges>

namespace viewfit::test {

/// The numbers are those of the header.
enum class Supercompression : quint8 { None, BasisLz, Zstandard, Zlib };

/// Holds what a KTX2 file may say besides its format, size and levels.
struct Ktx2Details
{
    int colorModel = 0; ///< It is 163 for ETC1S and 166 for UASTC, and not looked at with a vkFormat.
    QList<int> channelIds{0};
    QMap<QByteArray, QByteArray> keys;
    QByteArray globalData;
};

/// Packs fields from the lowest bit of each byte up.
class BitWriter
{
public:
    BitWriter &add(quint64 value, int bits)
    {
        for (int bit = 0; bit < bits; ++bit, ++m_count) {
            if (m_count % 8 == 0)
                m_bytes.append('\0');
            m_bytes.back() = static_cast<char>(m_bytes.back() | (value >> bit & 1) << m_count % 8);
        }
        return *this;
    }

    BitWriter &add(std::initializer_list<quint64> values, int bitsEach)
    {
        for (const quint64 value : values)
            add(value, bitsEach);
        return *this;
    }

    /// Zeros fill it up to `least` bytes.
    QByteArray bytes(qsizetype least = 0) const { return m_bytes.leftJustified(least, '\0'); }

private:
    QByteArray m_bytes;
    int m_count = 0;
};

template <typename Number>
QByteArray littleEndian(std::initializer_list<qint64> values)
{
    BitWriter writer;
    for (const qint64 value : values)
        writer.add(value, 8 * sizeof(Number));
    return writer.bytes();
}

/// Wraps bytes in a Zstandard frame of raw blocks, which takes no library.
inline QByteArray zstandardFrameOf(const QByteArray &bytes)
{
    constexpr qsizetype BlockBytes = 1 << 17;
    QByteArray frame = QByteArray::fromHex("28b52ffd a0") + littleEndian<quint32>({bytes.size()});
    for (qsizetype start = 0; start < bytes.size(); start += BlockBytes) {
        const QByteArray block = bytes.mid(start, BlockBytes);
        const bool isLast = start + block.size() == bytes.size();
        frame += BitWriter().add(isLast ? 1 : 0, 3).add(block.size(), 21).bytes() + block;
    }
    return frame;
}

/// Writes only the fields of the data format descriptor that Viewfit reads.
inline QByteArray ktx2DescriptorOf(const Ktx2Details &details)
{
    const qint64 blockBytes = 24 + 16 * details.channelIds.size();
    QByteArray descriptor =
        littleEndian<quint32>({4 + blockBytes, 0, 2 | blockBytes << 16, details.colorModel, 0, 0, 0});
    for (const qint64 id : details.channelIds)
        descriptor += littleEndian<quint32>({id << 24, 0, 0, 0});
    return descriptor;
}

/// Takes the levels largest first, and compresses them unless the scheme is BasisLZ.
inline QByteArray ktx2Of(int vkFormat, QSize size, const QList<QByteArray> &levels,
                         Supercompression scheme = Supercompression::None, const Ktx2Details &details = {})
{
    const QByteArray descriptor = ktx2DescriptorOf(details);
    QByteArray keys;
    for (const auto &[key, value] : details.keys.asKeyValueRange()) {
        const QByteArray entry = key + '\0' + value + '\0';
        keys += littleEndian<quint32>({entry.size()}) + entry + QByteArray(-entry.size() & 3, '\0');
    }
    const qint64 start = 80 + 24 * levels.size();
    const qint64 keysStart = start + descriptor.size();
    const QByteArray header =
        QByteArray::fromHex("ab4b5458 203230bb 0d0a1a0a")
        + littleEndian<quint32>({vkFormat, 1, size.width(), size.height(), 0, 0, 1, levels.size(),
                                 static_cast<int>(scheme), start, descriptor.size(), keysStart, keys.size()})
        + littleEndian<quint64>({keysStart + keys.size(), details.globalData.size()});

    QByteArray index;
    QByteArray body = descriptor + keys + details.globalData;
    for (const QByteArray &level : levels | std::views::reverse) {
        const QByteArray stored = scheme == Supercompression::Zstandard ? zstandardFrameOf(level)
                                  : scheme == Supercompression::Zlib    ? qCompress(level).sliced(4)
                                                                        : level;
        const qint64 stated = scheme == Supercompression::BasisLz ? 0 : level.size();
        index.prepend(littleEndian<quint64>({start + body.size(), stored.size(), stated}));
        body += stored;
    }
    return header + index + body;
}

} // namespace viewfit::test
