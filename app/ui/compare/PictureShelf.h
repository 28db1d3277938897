#pragma once

#include <QHash>
#include <QImage>
#include <QUrl>

#include <memory>
#include <mutex>

class QQmlEngine;

namespace viewfit {

/// Holds the pictures that QML shows by URL, each in a named slot.
class PictureShelf
{
public:
    void serve(QQmlEngine &engine) const;

    /// Replaces the slot's picture. The URL is a new one each time, so an Image loads it again.
    QUrl put(const QString &slot, const QImage &picture);
    void clear(const QString &slot);

private:
    class Provider;

    /// QML reads them on a thread of its own.
    struct Slots
    {
        std::mutex mutex;
        QHash<QString, QImage> pictures;
    };

    std::shared_ptr<Slots> m_slots = std::make_shared<Slots>();
    qint64 m_serial = 0;
};

} // namespace viewfit
