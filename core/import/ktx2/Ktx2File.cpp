#include "import/ktx2/Ktx2File.h"

#include "asset/blocks/Bc.h"
#include "import/ktx2/ByteReader.h"
#include "import/ktx2/Encoding.h"
#include "import/ktx2/VkFormats.h"

using namespace Qt::StringLiterals;

namespace viewfit {

namespace ktx2 {
namespace {

/// Makes each channel from the one that a character of "rgba01" names.
void applySwizzle(QByteArrayView swizzle, QImage &image)
{
    if (swizzle == "rgba")
        return;
    std::array<qsizetype, 4> from{};
    std::ranges::transform(swizzle, from.begin(),
                           [](char name) { return QByteArrayView("rgba01").indexOf(name); });
    for (Texel &texel : std::span(reinterpret_cast<Texel *>(image.bits()), image.sizeInBytes() / 4)) {
        const std::array<std::uint8_t, 6> sources{texel[0], texel[1], texel[2], texel[3], 0, 255};
        texel = {sources[from[0]], sources[from[1]], sources[from[2]], sources[from[3]]};
    }
}

bool hasTransparentTexels(const Ktx2File &bc1File)
{
    for (int level = 0; level < bc1File.levelCount(); ++level) {
        const QByteArray blocks = bc1File.blocks(level);
        for (qsizetype offset = 0; offset < blocks.size(); offset += blockBytes(BlockFormat::Bc1)) {
            if (bc::hasTransparentBc1Texel(reinterpret_cast<const uchar *>(blocks.data()) + offset))
                return true;
        }
    }
    return false;
}

} // namespace
} // namespace ktx2

struct Ktx2File::Data
{
    explicit Data(QByteArray file)
        : bytes(std::move(file)), container(ktx2::readContainer(bytes)), encoding(ktx2::encodingOf(container))
    {
    }

    QByteArray bytes; ///< The container's views point into these.
    ktx2::Container container;
    ktx2::Encoding encoding;
};

bool Ktx2File::matches(QByteArrayView bytes)
{
    return bytes.startsWith(ktx2::Identifier);
}

Ktx2File::Ktx2File(QByteArray bytes) : m_data(std::make_shared<const Data>(std::move(bytes)))
{
    if (!m_data->encoding.levelBytes)
        return;
    for (int index = 0; index < levelCount(); ++index) {
        const ktx2::Level &level = m_data->container.levels[index];
        const qint64 needed = m_data->encoding.levelBytes(levelSize(index));
        if (std::cmp_not_equal(level.statedBytes, needed)
            || !ktx2::canHold(m_data->container.scheme, level.stored.size(), needed))
            ktx2::throwDamaged(u"the length of level %1 does not fit its size"_s.arg(index));
    }
}

QSize Ktx2File::size() const
{
    return m_data->container.size;
}

int Ktx2File::levelCount() const
{
    return static_cast<int>(m_data->container.levels.size());
}

QSize Ktx2File::levelSize(int level) const
{
    Q_ASSERT(level >= 0 && level < levelCount());
    return QSize(size().width() >> level, size().height() >> level).expandedTo({1, 1});
}

bool Ktx2File::hasAlpha() const
{
    if (const char source = m_data->container.swizzle[3]; source != 'a')
        return source != '1';
    return ktx2::isBc1WithAlpha(m_data->container.vkFormat) ? ktx2::hasTransparentTexels(*this)
                                                            : m_data->encoding.hasAlpha;
}

bool Ktx2File::isLossy() const
{
    return m_data->encoding.isLossy;
}

QString Ktx2File::encoding() const
{
    return m_data->encoding.name;
}

double Ktx2File::deviceBytesPerTexel() const
{
    return m_data->encoding.deviceBytesPerTexel;
}

std::optional<BlockFormat> Ktx2File::blockFormat() const
{
    const ktx2::Container &container = m_data->container;
    if (container.swizzle != "rgba" || container.flips
        || (ktx2::isBc1WithAlpha(container.vkFormat) && hasAlpha()))
        return {};
    return m_data->encoding.blockFormat;
}

QByteArray Ktx2File::blocks(int level) const
{
    Q_ASSERT(m_data->encoding.blockFormat);
    const qint64 needed = m_data->encoding.levelBytes(levelSize(level));
    return ktx2::inflated(m_data->container.scheme, m_data->container.levels[level].stored, needed);
}

QImage Ktx2File::decode(int level) const
{
    const ktx2::Container &container = m_data->container;
    const ktx2::Encoding &coding = m_data->encoding;
    const QSize extent = levelSize(level);
    const QByteArrayView stored = container.levels[level].stored;
    const bool isReadAsStored =
        container.scheme == ktx2::Scheme::None || container.scheme == ktx2::Scheme::BasisLz;
    QImage image =
        isReadAsStored
            ? coding.decode(level, stored, extent)
            : coding.decode(level, ktx2::inflated(container.scheme, stored, coding.levelBytes(extent)),
                            extent);
    if (coding.keepsGreenInAlpha)
        ktx2::applySwizzle("ra01", image);
    ktx2::applySwizzle(container.swizzle, image);
    image.flip(container.flips);
    return image;
}

} // namespace viewfit
