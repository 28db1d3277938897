#pragma once

#include "asset/model/ModelError.h"
#include "asset/texture/Bitmap.h"

namespace viewfit {

/// The picture is sound, as far as can be told, but in a format that Viewfit does not decode.
class UnsupportedImage : public ModelError
{
public:
    using ModelError::ModelError;
};

/// Holds the bytes of a picture whose header has been read. Throws a ModelError that gives only the cause.
class ImageFile
{
public:
    /// The suffix of `name` is a hint at the format.
    ImageFile(QByteArray bytes, QString name);

    QSize size() const { return m_size; }
    Bitmap decode() const;

private:
    QByteArray m_bytes;
    QString m_name;
    QByteArray m_format; ///< The name of the format is Qt's, where Qt reads it.
    QSize m_size;
};

} // namespace viewfit
