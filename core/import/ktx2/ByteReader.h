#pragma once

#include "asset/model/ModelError.h"

#include <QByteArrayView>
#include <QtEndian>

namespace viewfit::ktx2 {

[[noreturn]] inline void throwDamaged(QStringView cause)
{
    throw ModelError(QStringLiteral("not a sound KTX2 file: %1").arg(cause));
}

/// Returns a part of some bytes, or throws a ModelError if it reaches past them.
inline QByteArrayView partOf(QByteArrayView bytes, quint64 offset, quint64 length)
{
    const auto size = static_cast<quint64>(bytes.size());
    if (offset > size || length > size - offset)
        throwDamaged(u"it is cut short");
    return bytes.sliced(static_cast<qsizetype>(offset), static_cast<qsizetype>(length));
}

/// Reads little-endian fields in turn, and throws a ModelError at the end of its bytes.
class ByteReader
{
public:
    explicit ByteReader(QByteArrayView bytes) : m_rest(bytes) {}

    qsizetype remaining() const { return m_rest.size(); }

    QByteArrayView take(quint64 length)
    {
        const QByteArrayView taken = partOf(m_rest, 0, length);
        m_rest = m_rest.sliced(taken.size());
        return taken;
    }

    template <typename Number>
    Number read()
    {
        return qFromLittleEndian<Number>(take(sizeof(Number)).data());
    }

    /// Reads an offset and a length, and returns that part of `whole`.
    template <typename Number>
    QByteArrayView readPartOf(QByteArrayView whole)
    {
        const auto offset = read<Number>();
        return partOf(whole, offset, read<Number>());
    }

private:
    QByteArrayView m_rest;
};

} // namespace viewfit::ktx2
