#include "compare/Png.h"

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
    if (picture.hasAlphaChannel()) {
        picture.convertTo(QImage::Format_ARGB32_Premultiplied);
        picture.reinterpretAsFormat(QImage::Format_ARGB32); // So that the next step only drops the alpha.
    }
    picture.convertTo(QImage::Format_RGB32);
    return picture;
}

QByteArray encodePng(const QImage &picture)
{
    QBuffer buffer;
    QImageWriter writer(&buffer, "png");
    writer.setCompression(15);
    writer.write(picture);
    return buffer.data();
}

} // namespace viewfit
