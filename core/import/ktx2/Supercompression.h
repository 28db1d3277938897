#pragma once

#include <QByteArray>

namespace viewfit::ktx2 {

/// The numbers are those of the header.
enum class Scheme : quint8 { None, BasisLz, Zstandard, Zlib };

/// Says whether a scheme other than BasisLZ could turn `stored` bytes into `needed` ones.
bool canHold(Scheme scheme, qint64 stored, qint64 needed);

/// Undoes a scheme other than BasisLZ. Returns exactly `needed` bytes, or throws a ModelError.
QByteArray inflated(Scheme scheme, QByteArrayView stored, qint64 needed);

} // namespace viewfit::ktx2
