#pragma once

#include <QByteArray>

#include <FreeImage.h>
#include <memory>

namespace viewfit {

using FreeBitmap = std::unique_ptr<FIBITMAP, decltype(&FreeImage_Unload)>;

/// Returns null unless the bytes are a sound picture in that format.
inline FreeBitmap loadWithFreeImage(FREE_IMAGE_FORMAT format, const QByteArray &bytes, int flags)
{
    auto *data = reinterpret_cast<BYTE *>(const_cast<char *>(bytes.constData()));
    const std::unique_ptr<FIMEMORY, decltype(&FreeImage_CloseMemory)> stream(
        FreeImage_OpenMemory(data, static_cast<DWORD>(bytes.size())), FreeImage_CloseMemory);
    const bool matches = FreeImage_ValidateFromMemory(format, stream.get()) != 0;
    return {matches ? FreeImage_LoadFromMemory(format, stream.get(), flags) : nullptr, FreeImage_Unload};
}

} // namespace viewfit
