#pragma once

#include <QImage>

namespace viewfit {

/// Returns a QR code of an ASCII text, with a pixel for each module and its quiet margin. It is null for a
/// text that is too long.
QImage qrCodeOf(const QByteArray &text);

} // namespace viewfit
