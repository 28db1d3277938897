#include "import/ImageFile.h"

#include "import/Avif.h"
#include "import/FreeImageFile.h"
#include "import/ktx2/Ktx2File.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

using namespace Qt::StringLiterals;

namespace viewfit {

namespace {

[[noreturn]] void refuseImage()
{
    throw ModelError(u"a damaged image, or one in a format that Viewfit does not read"_s);
}

void checkSupported(const QByteArray &bytes)
{
    struct Signature
    {
        const char *format;
        qsizetype offset;
        const char *bytes;
    };
    constexpr auto Unsupported = std::to_array<Signature>({{"KTX", 0, "\xABKTX 11"},
                                                           {"DDS", 0, "DDS |"},

                                                           {"PSD", 0, "8BPS"},
                                                           {"EXR", 0, "v/1\x01"},
                                                           {"HDR", 0, "#?RADIANCE"}});
    for (const Signature &signature : Unsupported) {
        if (QByteArrayView(bytes).mid(signature.offset).startsWith(signature.bytes))
            throw UnsupportedImage(u"an image in %1, which Viewfit does not decode"_s.arg(signature.format));
    }
}

/// Qt makes up the rows that a JPEG lacks.
bool isJpegCutShort(const QByteArray &jpeg)
{
    constexpr uchar StartOfScan = 0xDA;
    const auto byteAt = [&](qsizetype index) { return static_cast<uchar>(jpeg[index]); };
    // The segments before the first scan may hold a thumbnail, with an end of its own.
    qsizetype place = 2;
    while (place + 4 < jpeg.size() && byteAt(place + 1) != StartOfScan)
        place += byteAt(place) != 0xFF || byteAt(place + 1) == 0xFF
                     ? 1
                     : 2 + 256 * byteAt(place + 2) + byteAt(place + 3);
    return jpeg.indexOf("\xFF\xD9", place) < 0;
}

/// Qt's own reader takes neither run lengths, palettes nor the first version of the format.
FreeBitmap loadTga(const QByteArray &bytes, int flags)
{
    FreeBitmap bitmap = loadWithFreeImage("TARGA", bytes, flags);
    if (!bitmap)
        refuseImage();
    return bitmap;
}

/// FreeImage makes up the texels that a file lacks.
bool isTgaCutShort(const QByteArray &tga, QSize size)
{
    const auto byteAt = [&](qsizetype index) { return qsizetype{static_cast<uchar>(tga[index])}; };
    constexpr qsizetype HeaderBytes = 18;
    const qsizetype paletteBytes = byteAt(1) * (byteAt(5) + 256 * byteAt(6)) * ((byteAt(7) + 7) / 8);
    const qsizetype texelBytes = (byteAt(16) + 7) / 8;
    qsizetype end = HeaderBytes + byteAt(0) + paletteBytes;
    qsizetype texels = qsizetype{size.width()} * size.height();
    for (const bool hasRuns = byteAt(2) >= 8; hasRuns && texels > 0 && end < tga.size();) {
        const qsizetype count = byteAt(end) % 128 + 1;
        end += 1 + (byteAt(end) >= 128 ? 1 : count) * texelBytes;
        texels -= count;
    }
    return end + std::max<qsizetype>(texels, 0) * texelBytes > tga.size();
}

Bitmap decodeKtx2(const Ktx2File &file, const QString &name)
{
    DeviceFormat format{.encoding = file.encoding(),
                        .bytesPerTexel = file.deviceBytesPerTexel(),
                        .blockFormat = file.blockFormat()};
    for (int level = 0; level < file.levelCount(); ++level) {
        if (format.blockFormat)
            format.blocks << file.blocks(level);
        if (level > 0)
            format.mips.emplace_back(file.decode(level));
    }
    return Bitmap(file.decode(0), name, file.isLossy(),
                  std::make_shared<const DeviceFormat>(std::move(format)));
}

QImage decodeTga(const QByteArray &bytes, QSize size)
{
    if (isTgaCutShort(bytes, size))
        refuseImage();
    const FreeBitmap bitmap(FreeImage_ConvertTo32Bits(loadTga(bytes, 0).get()), FreeImage_Unload);
    if (!bitmap)
        throw std::bad_alloc();
    QImage image =
        allocated(QImage(FreeImage_GetBits(bitmap.get()), size.width(), size.height(), QImage::Format_ARGB32)
                      .flipped());
    // Many writers leave a fourth byte at zero, and mean nothing by it.
    const std::span pixels(reinterpret_cast<QRgb *>(image.bits()),
                           static_cast<std::size_t>(image.sizeInBytes() / 4));
    if (std::ranges::all_of(pixels, [](QRgb pixel) { return qAlpha(pixel) == 0; })) {
        for (QRgb &pixel : pixels)
            pixel |= qRgb(0, 0, 0);
    }
    return image;
}

} // namespace

ImageFile::ImageFile(QByteArray bytes, QString name) : m_bytes(std::move(bytes)), m_name(std::move(name))
{
    // Qt's own limit of 256 MB is less than ours. Some pictures decode to eight bytes a texel.
    [[maybe_unused]] static const bool raised = (QImageReader::setAllocationLimit(2049), true);
    checkSupported(m_bytes);
    if (const bool isKtx2 = Ktx2File::matches(m_bytes); isKtx2 || isAvif(m_bytes)) {
        m_format = isKtx2 ? "ktx2" : "avif";
        m_size = isKtx2 ? Ktx2File(m_bytes).size() : avifSize(m_bytes);
        return;
    }
    // Qt's WebP reader wants more bytes than a picture of one colour has.
    m_bytes.resize(std::max<qsizetype>(m_bytes.size(), 64), 0);

    // A TGA has no signature, but its second byte is 0 or 1, as in no other format that it could be mistaken
    // for.
    const QByteArray suffix = QFileInfo(m_name).suffix().toLower().toLatin1();
    if (static_cast<uchar>(m_bytes[1]) <= 1 && suffix != "ico") {
        m_format = "tga";
        const FreeBitmap header = loadTga(m_bytes, FIF_LOAD_NOPIXELS);
        m_size = {static_cast<int>(FreeImage_GetWidth(header.get())),
                  static_cast<int>(FreeImage_GetHeight(header.get()))};
    } else {
        QBuffer buffer(&m_bytes);
        const QImageReader reader(&buffer);
        m_size = reader.size();
        m_format = reader.format();
    }
    if (m_size.isEmpty() || (m_format == "jpeg" && isJpegCutShort(m_bytes)))
        refuseImage();
}

Bitmap ImageFile::decode() const
{
    // Qt and FreeImage would report a lack of memory as damage.
    allocated(QImage(m_size, QImage::Format_RGBA64));
    if (m_format == "ktx2")
        return decodeKtx2(Ktx2File(m_bytes), m_name);
    if (m_format == "avif")
        return Bitmap(decodeAvif(m_bytes), m_name, true);
    if (m_format == "tga")
        return Bitmap(decodeTga(m_bytes, m_size), m_name);

    QBuffer buffer;
    buffer.setData(m_bytes);
    QImage image = QImageReader(&buffer, m_format).read();
    if (image.isNull())
        refuseImage();
    return Bitmap(std::move(image), m_name, m_format == "jpeg" || m_format == "webp");
}

} // namespace viewfit
