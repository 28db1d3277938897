#pragma once

#include "asset/texture/BlockFormat.h"
#include "import/ktx2/Container.h"

#include <functional>
#include <optional>

namespace viewfit::ktx2 {

/// Says how a file's levels hold their texels.
struct Encoding
{
    QString name;
    bool hasAlpha = false;
    bool isLossy = true;
    double deviceBytesPerTexel = 0;
    std::optional<BlockFormat> blockFormat;
    bool keepsGreenInAlpha = false; ///< Two channels are then stored as grey and alpha.

    /// Gives a level's length without supercompression. It is empty for ETC1S, which is read as stored.
    std::function<qint64(QSize size)> levelBytes;
    /// Takes a level of that length, and returns it in RGBA8888.
    std::function<QImage(int level, QByteArrayView bytes, QSize size)> decode;
};

/// Throws a ModelError, or UnsupportedImage.
Encoding encodingOf(const Container &container);

} // namespace viewfit::ktx2
