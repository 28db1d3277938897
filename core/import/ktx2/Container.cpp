#include "import/ktx2/Container.h"

#include "asset/model/Limits.h"
#include "import/ImageFile.h"
#include "import/ktx2/ByteReader.h"

#include <bit>

using namespace Qt::StringLiterals;

namespace viewfit::ktx2 {

namespace {

/// The fields are in the file's order.
struct Header
{
    quint32_le vkFormat;
    quint32_le typeSize;
    quint32_le width;
    quint32_le height; ///< It is 0 for a picture of one dimension, which is taken as a single row.
    quint32_le depth;
    quint32_le layers;
    quint32_le faces;
    quint32_le levels; ///< It is 0 where the file has one level and asks for the rest to be made.
    quint32_le scheme;
};

void checkIsFlat(const Header &header, bool isAnimated)
{
    if (header.faces != 1 && header.faces != 6)
        throwDamaged(u"it has neither one face nor six");
    if (header.faces == 6)
        throwUnsupported(u"cube map");
    if (header.layers > 1)
        throwUnsupported(isAnimated ? u"video" : u"texture array");
    if (header.depth > 1)
        throwUnsupported(u"3D texture");
}

QSize sizeOf(const Header &header)
{
    constexpr quint32 MaxSide = Limits().textureSide;
    const quint32 width = header.width;
    const quint32 height = std::max<quint32>(header.height, 1);
    if (width == 0)
        throwDamaged(u"it has no width");
    if (std::max(width, height) > MaxSide)
        throw LimitError(
            u"%1 × %2 is past the limit of %3 texels a side"_s.arg(width).arg(height).arg(MaxSide));
    return {static_cast<int>(width), static_cast<int>(height)};
}

Scheme schemeOf(const Header &header)
{
    const quint32 scheme = header.scheme;
    if (scheme > static_cast<quint32>(Scheme::Zlib))
        throwUnsupported(u"texture with supercompression scheme %1"_s.arg(scheme));
    return static_cast<Scheme>(scheme);
}

std::vector<Level> readLevels(ByteReader &index, const Header &header, QByteArrayView file)
{
    const quint32 count = std::max<quint32>(header.levels, 1);
    if (std::cmp_greater(count, std::bit_width(std::max<quint32>(header.width, header.height))))
        throwDamaged(u"it has more levels than its size allows");
    std::vector<Level> levels(count);
    for (Level &level : levels)
        level = {index.readPartOf<quint64>(file), index.read<quint64>()};
    return levels;
}

/// Reads the basic block of the data format descriptor, which comes first.
void readDescriptor(QByteArrayView descriptor, Container &container)
{
    constexpr qsizetype HeadBytes = 24;
    constexpr qsizetype SampleBytes = 16;
    const QByteArrayView block = partOf(descriptor, 4, ByteReader(partOf(descriptor, 10, 2)).read<quint16>());
    ByteReader reader(block);
    container.colorModel = static_cast<uchar>(reader.take(HeadBytes)[8]);
    while (reader.remaining() >= SampleBytes)
        container.channelIds.push_back(reader.take(SampleBytes)[3] & 0x0F);
}

/// Returns the value of a key as far as its first zero, or nothing if there is no such key.
std::optional<QByteArrayView> valueOf(QByteArrayView keysAndValues, QByteArrayView key)
{
    const auto untilZero = [](QByteArrayView text) {
        return QByteArrayView(text.begin(), std::ranges::find(text, '\0'));
    };
    for (ByteReader reader(keysAndValues); reader.remaining() >= 4;) {
        const QByteArrayView entry = reader.take(reader.read<quint32>());
        if (untilZero(entry) == key)
            return untilZero(entry.mid(key.size() + 1));
        reader.take(std::min(-entry.size() & 3, reader.remaining())); // Entries start at multiples of four.
    }
    return {};
}

QByteArrayView swizzleOf(QByteArrayView keysAndValues)
{
    const QByteArrayView swizzle = valueOf(keysAndValues, "KTXswizzle").value_or("rgba");
    const auto isSource = [](char source) { return QByteArrayView("rgba01").contains(source); };
    if (swizzle.size() != 4 || !std::ranges::all_of(swizzle, isSource))
        throwDamaged(u"its swizzle is not four channels");
    return swizzle;
}

Qt::Orientations flipsOf(QByteArrayView keysAndValues)
{
    const QByteArrayView orientation = valueOf(keysAndValues, "KTXorientation").value_or("rd");
    return Qt::Orientations()
        .setFlag(Qt::Horizontal, orientation.contains('l'))
        .setFlag(Qt::Vertical, orientation.contains('u'));
}

} // namespace

Container readContainer(QByteArrayView file)
{
    if (!file.startsWith(Identifier))
        throw ModelError(u"not a KTX2 file"_s);
    ByteReader reader(file.sliced(Identifier.size()));
    const auto header = qFromUnaligned<Header>(reader.take(sizeof(Header)).data());
    const QByteArrayView descriptor = reader.readPartOf<quint32>(file);
    const QByteArrayView keysAndValues = reader.readPartOf<quint32>(file);
    const QByteArrayView globalData = reader.readPartOf<quint64>(file);

    checkIsFlat(header, valueOf(keysAndValues, "KTXanimData").has_value());
    Container container{.vkFormat = header.vkFormat,
                        .size = sizeOf(header),
                        .scheme = schemeOf(header),
                        .levels = readLevels(reader, header, file),
                        .globalData = globalData,
                        .swizzle = swizzleOf(keysAndValues),
                        .flips = flipsOf(keysAndValues)};
    readDescriptor(descriptor, container);
    return container;
}

void throwUnsupported(QStringView what)
{
    throw UnsupportedImage(u"a KTX2 %1, which Viewfit does not decode"_s.arg(what));
}

} // namespace viewfit::ktx2
