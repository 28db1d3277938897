#pragma once

#include <QImage>

namespace viewfit {

// Each throws a ModelError that gives only the cause.

bool isAvif(QByteArrayView bytes);
/// Reads only the header.
QSize avifSize(QByteArrayView bytes);
/// Returns the first picture, in RGBA8888.
QImage decodeAvif(QByteArrayView bytes);

} // namespace viewfit
