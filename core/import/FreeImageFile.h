#pragma once

#include <QByteArray>

#include <FreeImage.h>
#include <memory>

namespace viewfit {

using FreeBitmap = std::unique_ptr<FIBITMAP, decltype(&FreeImage_Unload)>;

/// Returns null unless the bytes are a sound picture in that format. It goes by name, such as "EXR", since
/// builds of FreeImage number the formats differently from its header.
inline FreeBitmap loadWithFreeImage(const char *formatName, const QByteArray &bytes, int flags)
{
    const FREE_IMAGE_FORMAT format = FreeImage_GetFIFFromFormat(formatName);
    auto *data = reinterpret_cast<BYTE *>(const_cast<char *>(bytes.constData()));
    const std::unique_ptr<FIMEMORY, decltype(&FreeImage_CloseMemory)> stream(
        FreeImage_OpenMemory(data, static_cast<DWORD>(bytes.size())), FreeImage_CloseMemory);
    const bool matches = FreeImage_ValidateFromMemory(format, stream.get()) != 0;
    return {matches ? FreeImage_LoadFromMemory(format, stream.get(), flags) : nullptr, FreeImage_Unload};
}

} // namespace viewfit
