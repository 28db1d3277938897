#include "ui/compare/PictureShelf.h"

#include <QQmlEngine>
#include <QQuickImageProvider>

using namespace Qt::StringLiterals;

namespace viewfit {

class PictureShelf::Provider : public QQuickImageProvider
{
public:
    explicit Provider(std::shared_ptr<Slots> shelf) : QQuickImageProvider(Image), m_slots(std::move(shelf)) {}

    QImage requestImage(const QString &id, QSize *size, const QSize & /*requestedSize*/) override
    {
        // A request may outlive its picture, and a null one would be an error.
        QImage blank(1, 1, QImage::Format_ARGB32);
        blank.fill(Qt::transparent);
        const std::scoped_lock lock(m_slots->mutex);
        QImage picture = m_slots->pictures.value(id.section(u'/', 0, 0), blank);
        *size = picture.size();
        return picture;
    }

private:
    std::shared_ptr<Slots> m_slots;
};

void PictureShelf::serve(QQmlEngine &engine) const
{
    engine.addImageProvider(u"shelf"_s, new Provider(m_slots));
}

QUrl PictureShelf::put(const QString &slot, const QImage &picture)
{
    const std::scoped_lock lock(m_slots->mutex);
    m_slots->pictures[slot] = picture;
    return {u"image://shelf/%1/%2"_s.arg(slot).arg(++m_serial)};
}

void PictureShelf::clear(const QString &slot)
{
    const std::scoped_lock lock(m_slots->mutex);
    m_slots->pictures.remove(slot);
}

} // namespace viewfit
