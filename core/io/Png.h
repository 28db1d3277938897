#pragma once

#include <QImage>

namespace viewfit {

constexpr qint64 MaxPictureBytes = qint64{1} << 30;

/// In Format_RGB32, or Format_ARGB32_Premultiplied if it has alpha. Throws an InputError that names `path`.
QImage decodePicture(const QByteArray &bytes, const QString &path);

/// For a picture that is kept, which is worth the time that a smaller file takes.
constexpr int SmallPng = -1;
constexpr int FastPng = 15;

/// `compression` is Qt's. Throws std::bad_alloc.
QByteArray encodePng(const QImage &picture, int compression = FastPng);

} // namespace viewfit
