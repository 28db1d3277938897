#pragma once

#include "render/gpu/PassContext.h"

namespace viewfit {

/// Uploads textures band by band. A driver keeps a copy of each upload until the GPU has taken it, so this
/// waits for the GPU whenever a few megabytes are under way. Use it outside any pass.
class TextureUploader
{
public:
    /// Uploads the bitmap with its mip levels, in its own blocks where the device takes those. Throws
    /// std::bad_alloc.
    std::unique_ptr<QRhiTexture> upload(const PassContext &context, Bitmap bitmap, bool srgb);

private:
    void sendBands(const PassContext &context, QRhiTexture &texture, int level, const Bitmap &bitmap);
    void send(const PassContext &context, QRhiTexture &texture, int level,
              const QRhiTextureSubresourceUploadDescription &data, qsizetype bytes);

    qsizetype m_stagedBytes = 0;
};

} // namespace viewfit
