#pragma once

#include <QImage>

namespace viewfit {

constexpr qint64 MaxPictureBytes = qint64{1} << 30;

/// Gives Format_RGB32, or Format_ARGB32_Premultiplied with alpha. Throws an InputError that names `path`.
QImage decodePicture(const QByteArray &bytes, const QString &path);

/// A picture that is kept is worth the time that a smaller file takes.
constexpr int SmallPng = -1;
constexpr int FastPng = 15;

/// `compression` is Qt's. Throws std::bad_alloc.
QByteArray encodePng(const QImage &picture, int compression = FastPng);

} // namespace viewfit
