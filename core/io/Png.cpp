#include "io/Png.h"

#include "io/Disk.h"

#include <QBuffer>
#include <QImageReader>
#include <QImageWriter>

namespace viewfit {

QImage decodePicture(const QByteArray &bytes, const QString &path)
{
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    QImage picture = reader.read();
    if (picture.isNull())
        refusePath(path, u"cannot be read as a picture: " + reader.errorString());
    picture.convertTo(picture.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    return picture;
}

QByteArray encodePng(const QImage &picture, int compression)
{
    QBuffer buffer;
    QImageWriter writer(&buffer, "png");
    writer.setCompression(compression);
    if (!writer.write(picture))
        throw std::bad_alloc();
    return buffer.data();
}

} // namespace viewfit
