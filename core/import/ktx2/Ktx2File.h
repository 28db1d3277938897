#pragma once

#include "asset/texture/BlockFormat.h"

#include <memory>
#include <optional>

namespace viewfit {

/// Holds a KTX2 texture of one flat picture and its mip levels. It is immutable and cheap to copy, and
/// threads may share it.
///
/// A damaged file throws a ModelError that gives only the cause, when it is opened or when the damaged level
/// is read. A sound file of another kind throws UnsupportedImage, and one that is too large a LimitError.
class Ktx2File
{
public:
    /// Looks only at the first 12 bytes.
    static bool matches(QByteArrayView bytes);

    /// Reads and checks all that describes the levels, ETC1S's codebooks included, but none of the levels.
    explicit Ktx2File(QByteArray bytes);

    QSize size() const;
    /// There is at least one level, and the chain may stop short of 1×1.
    int levelCount() const;
    QSize levelSize(int level) const;

    /// Says whether the encoding has an alpha channel, which may yet be opaque throughout.
    bool hasAlpha() const;
    bool isLossy() const;
    /// The name is for people, such as "ETC1S", "UASTC", "BC7" or "RGBA8".
    QString encoding() const;
    /// Says what a texel takes on a device that has the format, or one that it transcodes to.
    double deviceBytesPerTexel() const;

    /// Returns the format in which a GPU would sample from blocks() what decode() gives. There is none for a
    /// file that is swizzled or flipped, or for BC1 with transparent texels. To tell those, this and
    /// hasAlpha() read the levels of a BC1 file that allows them.
    std::optional<BlockFormat> blockFormat() const;
    /// Returns a level without its supercompression. The file must have a blockFormat().
    QByteArray blocks(int level) const;

    /// Returns a level in RGBA8888, top row first, with the file's swizzle applied. Two channels come as red
    /// and green, however they are stored.
    QImage decode(int level) const;

private:
    struct Data;

    std::shared_ptr<const Data> m_data;
};

} // namespace viewfit
