#include "render/gpu/TextureUploader.h"

namespace viewfit {

namespace {

QRhiTexture::Format formatOf(BlockFormat format)
{
    using enum QRhiTexture::Format;
    // They follow the order of BlockFormat.
    constexpr std::array Formats{BC1,       BC2,         BC3,        BC4,        BC5,       BC7,
                                 ETC2_RGB8, ETC2_RGB8A1, ETC2_RGBA8, ASTC_4x4,   ASTC_5x4,  ASTC_5x5,
                                 ASTC_6x5,  ASTC_6x6,    ASTC_8x5,   ASTC_8x6,   ASTC_8x8,  ASTC_10x5,
                                 ASTC_10x6, ASTC_10x8,   ASTC_10x10, ASTC_12x10, ASTC_12x12};
    return Formats.at(static_cast<std::size_t>(format));
}

/// Returns the format in which the device takes the file's own blocks, if it does.
std::optional<QRhiTexture::Format> blockFormatOn(const QRhi &rhi, const Bitmap &bitmap,
                                                 QRhiTexture::Flags flags)
{
    const DeviceFormat *stored = bitmap.deviceFormat();
    if (!stored || !stored->blockFormat)
        return std::nullopt;
    // QRhi wants one mip level or all, and Direct3D a top level of whole blocks.
    const QSize block = blockSize(*stored->blockFormat);
    const bool hasWholeChain =
        stored->mips.empty() || stored->blocks.size() == QRhi::mipLevelsForSize(bitmap.size());
    const bool hasWholeBlocks =
        *stored->blockFormat > BlockFormat::Bc7
        || (bitmap.size().width() % block.width() == 0 && bitmap.size().height() % block.height() == 0);
    const QRhiTexture::Format format = formatOf(*stored->blockFormat);
    return hasWholeChain && hasWholeBlocks && rhi.isTextureFormatSupported(format, flags)
               ? std::optional(format)
               : std::nullopt;
}

} // namespace

std::unique_ptr<QRhiTexture> TextureUploader::upload(const PassContext &context, Bitmap bitmap, bool srgb)
{
    const int most = context.rhi.resourceLimit(QRhi::TextureSizeMax);
    if (const QSize fitting = bitmap.size().boundedTo({most, most}); fitting != bitmap.size())
        bitmap = Bitmap(bitmap.unpacked().scaled(fitting));

    const DeviceFormat *stored = bitmap.deviceFormat();
    QRhiTexture::Flags flags;
    flags.setFlag(QRhiTexture::MipMapped, !stored || !stored->mips.empty());
    flags.setFlag(QRhiTexture::sRGB, srgb);
    const QByteArray name = "texture " + bitmap.name().toUtf8();
    if (const auto format = blockFormatOn(context.rhi, bitmap, flags)) {
        auto texture = created(name, context.rhi.newTexture(*format, bitmap.size(), 1, flags));
        for (int level = 0; const QByteArray &blocks : stored->blocks)
            send(context, *texture, level++, QRhiTextureSubresourceUploadDescription(blocks), blocks.size());
        return texture;
    }

    const bool lacksMips =
        flags.testFlag(QRhiTexture::MipMapped)
        && (!stored || std::ssize(stored->mips) + 1 < QRhi::mipLevelsForSize(bitmap.size()));
    flags.setFlag(QRhiTexture::UsedWithGenerateMips, lacksMips);
    auto texture = created(name, context.rhi.newTexture(QRhiTexture::RGBA8, bitmap.size(), 1, flags));
    declareSrgb(*texture);
    sendBands(context, *texture, 0, bitmap);
    if (lacksMips) {
        QRhiResourceUpdateBatch *batch = context.rhi.nextResourceUpdateBatch();
        batch->generateMips(texture.get());
        context.commands.resourceUpdate(batch);
    }
    for (std::size_t mip = 0; stored && mip < stored->mips.size(); ++mip)
        sendBands(context, *texture, static_cast<int>(mip) + 1, stored->mips[mip]);
    return texture;
}

void TextureUploader::sendBands(const PassContext &context, QRhiTexture &texture, int level,
                                const Bitmap &bitmap)
{
    for (int band = 0, top = 0; band < bitmap.bandCount(); ++band) {
        const QImage rows = bitmap.band(band);
        QRhiTextureSubresourceUploadDescription description(rows);
        description.setDestinationTopLeft({0, top});
        top += rows.height();
        send(context, texture, level, description, rows.sizeInBytes());
    }
}

void TextureUploader::send(const PassContext &context, QRhiTexture &texture, int level,
                           const QRhiTextureSubresourceUploadDescription &data, qsizetype bytes)
{
    constexpr qsizetype MostStagedBytes = 8 << 20;
    QRhiResourceUpdateBatch *batch = context.rhi.nextResourceUpdateBatch();
    batch->uploadTexture(&texture, QRhiTextureUploadEntry(0, level, data));
    context.commands.resourceUpdate(batch);
    m_stagedBytes += bytes;
    if (m_stagedBytes >= MostStagedBytes) {
        context.rhi.finish();
        m_stagedBytes = 0;
    }
}

} // namespace viewfit
