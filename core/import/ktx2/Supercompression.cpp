#include "import/ktx2/Supercompression.h"

#include "import/ktx2/ByteReader.h"

#include <zlib.h>
#include <zstd.h>

namespace viewfit::ktx2 {

namespace {

QByteArray fromZstandard(QByteArrayView stored, qint64 needed)
{
    QByteArray bytes(needed, Qt::Uninitialized);
    const std::size_t made = ZSTD_decompress(bytes.data(), bytes.size(), stored.data(), stored.size());
    bytes.truncate(ZSTD_isError(made) ? 0 : static_cast<qsizetype>(made));
    return bytes;
}

QByteArray fromZlib(QByteArrayView stored, qint64 needed)
{
    QByteArray bytes(needed, Qt::Uninitialized);
    auto made = static_cast<uLongf>(needed);
    const int result =
        uncompress(reinterpret_cast<Bytef *>(bytes.data()), &made,
                   reinterpret_cast<const Bytef *>(stored.data()), static_cast<uLong>(stored.size()));
    bytes.truncate(result == Z_OK ? static_cast<qsizetype>(made) : 0);
    return bytes;
}

} // namespace

bool canHold(Scheme scheme, qint64 stored, qint64 needed)
{
    // At best, Zstandard makes 128 KiB of four bytes, and Deflate makes 258 bytes of two bits.
    switch (scheme) {
    case Scheme::Zstandard:
        return needed <= stored * 32768;
    case Scheme::Zlib:
        return needed <= stored * 1032;
    default:
        return needed == stored;
    }
}

QByteArray inflated(Scheme scheme, QByteArrayView stored, qint64 needed)
{
    QByteArray bytes = scheme == Scheme::Zstandard ? fromZstandard(stored, needed)
                       : scheme == Scheme::Zlib    ? fromZlib(stored, needed)
                                                   : stored.toByteArray();
    if (bytes.size() != needed)
        throwDamaged(u"a level's compressed data is damaged");
    return bytes;
}

} // namespace viewfit::ktx2
