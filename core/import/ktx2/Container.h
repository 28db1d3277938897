#pragma once

#include "import/ktx2/Supercompression.h"

#include <QSize>

#include <vector>

namespace viewfit::ktx2 {

inline constexpr QByteArrayView Identifier = "\xABKTX 20\xBB\r\n\x1A\n";

struct Level
{
    QByteArrayView stored;
    quint64 statedBytes = 0; ///< The file gives this as the length without supercompression.
};

/// Holds what a KTX2 file of one flat picture says of itself, as views into its bytes.
struct Container
{
    quint32 vkFormat = 0;
    QSize size;
    Scheme scheme = Scheme::None;
    std::vector<Level> levels; ///< The largest is first, and there is at least one.
    QByteArrayView globalData;

    int colorModel = 0;
    std::vector<int> channelIds; ///< Each sample of the data format descriptor has one.

    QByteArrayView swizzle; ///< Each channel comes from one of "rgba01".
    Qt::Orientations flips; ///< These bring the top left texel first.
};

/// Throws a ModelError, LimitError or UnsupportedImage. The format, and the levels' lengths that follow from
/// it, are left to the caller to check.
Container readContainer(QByteArrayView file);

/// Throws UnsupportedImage. `what` follows "a KTX2".
[[noreturn]] void throwUnsupported(QStringView what);

} // namespace viewfit::ktx2
