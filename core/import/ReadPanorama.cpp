#include "import/ReadPanorama.h"

#include "import/FreeImageFile.h"

#include <cmath>

namespace viewfit {

using namespace Qt::StringLiterals;

Panorama readPanorama(ImportContext &context)
try {
    const QByteArray bytes = context.readModel();
    const char *format = bytes.startsWith("#?") ? "HDR" : "EXR";
    const auto load = [&](int flags) {
        FreeBitmap bitmap = loadWithFreeImage(format, bytes, flags);
        if (!bitmap)
            throw ModelError(u"not a sound .hdr or .exr picture"_s);
        return bitmap;
    };
    const FreeBitmap header = load(FIF_LOAD_NOPIXELS);
    const unsigned width = FreeImage_GetWidth(header.get());
    const unsigned height = FreeImage_GetHeight(header.get());
    if (const int most = context.limits().textureSide;
        std::cmp_greater(width, most) || std::cmp_greater(2 * height, most))
        throw LimitError(
            u"%1 × %2 is past the limit of %3 × %4 texels"_s.arg(width).arg(height).arg(most).arg(most / 2));

    // Converting the picture would clamp its light to 1.
    const FreeBitmap bitmap = load(0);
    const std::size_t channels = FreeImage_GetBPP(bitmap.get()) / 32;
    Panorama panorama{{static_cast<int>(width), static_cast<int>(height)}};
    panorama.texels.reserve(std::size_t{width} * height);
    const auto light = [](float value) { return value > 0 ? std::min(value, 1e9F) : 0; };
    for (int y = panorama.size.height() - 1; y >= 0; --y) {
        const auto *texel = reinterpret_cast<const float *>(FreeImage_GetScanLine(bitmap.get(), y));
        for (unsigned x = 0; x < width; ++x, texel += channels)
            panorama.texels.emplace_back(light(texel[0]), light(texel[channels < 3 ? 0 : 1]),
                                         light(texel[channels < 3 ? 0 : 2]));
    }
    return panorama;
} catch (const ModelError &error) {
    error.rethrowAbout(context.path());
}

} // namespace viewfit
