#include "render/gpu/TextureUploader.h"

namespace viewfit {

std::unique_ptr<QRhiTexture> TextureUploader::upload(const PassContext &context, Bitmap bitmap, bool srgb)
{
    constexpr qsizetype MostStagedBytes = 8 << 20;
    const int most = context.rhi.resourceLimit(QRhi::TextureSizeMax);
    if (const QSize fitting = bitmap.size().boundedTo({most, most}); fitting != bitmap.size())
        bitmap = Bitmap(bitmap.unpacked().scaled(fitting));

    QRhiTexture::Flags flags = QRhiTexture::MipMapped | QRhiTexture::UsedWithGenerateMips;
    flags.setFlag(QRhiTexture::sRGB, srgb);
    auto texture = created("texture " + bitmap.name().toUtf8(),
                           context.rhi.newTexture(QRhiTexture::RGBA8, bitmap.size(), 1, flags));
    declareSrgb(*texture);
    for (int band = 0, top = 0; band < bitmap.bandCount(); ++band) {
        const QImage rows = bitmap.band(band);
        QRhiTextureSubresourceUploadDescription description(rows);
        description.setDestinationTopLeft({0, top});
        top += rows.height();

        QRhiResourceUpdateBatch *batch = context.rhi.nextResourceUpdateBatch();
        batch->uploadTexture(texture.get(), QRhiTextureUploadEntry(0, 0, description));
        if (band + 1 == bitmap.bandCount())
            batch->generateMips(texture.get());
        context.commands.resourceUpdate(batch);
        m_stagedBytes += rows.sizeInBytes();
        if (m_stagedBytes >= MostStagedBytes) {
            context.rhi.finish();
            m_stagedBytes = 0;
        }
    }
    return texture;
}

} // namespace viewfit
