#include "quick3d/ViewLink.h"

#include <QBuffer>
#include <QFuture>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickItemGrabResult>
#include <QQuickWindow>

using namespace Qt::StringLiterals;

namespace viewfit::quick3d {

/// Squeezes a view, which stretches its buffer over itself, back to the aspect of a faked screen.
class ViewLink::Letterbox : public QQuickTransform
{
public:
    void fit(QSizeF view, QSizeF screen)
    {
        const QSizeF fitted = screen.isEmpty() ? view : screen.scaled(view, Qt::KeepAspectRatio);
        QMatrix4x4 matrix;
        matrix.translate(
            QVector3D(QPointF(view.width() - fitted.width(), view.height() - fitted.height()) / 2));
        matrix.scale(static_cast<float>(fitted.width() / view.width()),
                     static_cast<float>(fitted.height() / view.height()));
        if (std::exchange(m_matrix, matrix) != matrix)
            update();
    }

    void applyTo(QMatrix4x4 *matrix) const override { *matrix *= m_matrix; }

private:
    QMatrix4x4 m_matrix;
};

ViewLink::ViewLink(viewfit_run &run, QQuickItem &view, Setup setup)
    : m_run(run), m_view(&view), m_setup(std::move(setup)), m_letterbox(std::make_unique<Letterbox>())
{
    const QUrl address(m_setup.address);
    if (address.scheme() != u"ws" && address.scheme() != u"wss") {
        end(u"expected the address that Viewfit shows, which begins with ws://"_s);
        return;
    }
    QQmlComponent component(qmlEngine(&view), u"Viewfit.Link", u"LinkSocket");
    m_transport.reset(component.isReady() ? component.create() : nullptr);
    auto *transport = qobject_cast<LinkTransport *>(m_transport.get());
    if (!transport) {
        end(component.errorString().trimmed());
        return;
    }
    m_letterbox->appendToItem(&view);
    transport->open(address,
                    {.opened = [this] { open(); },
                     .received =
                         [this](const QByteArray &message) {
                             if (m_isOpen
                                 && holds(viewfit_link_receive(&m_run, message.constData(),
                                                               static_cast<std::size_t>(message.size()))))
                                 emit wished();
                         },
                     .take =
                         [this] {
                             const char *message = "";
                             std::size_t size = 0;
                             viewfit_link_take(&m_run, &message, &size);
                             return QString::fromUtf8(message, static_cast<qsizetype>(size));
                         },
                     .closed = [this](const QString &refusal) { close(refusal); }});
}

ViewLink::~ViewLink()
{
    m_transport.reset();
}

void ViewLink::open()
{
    constexpr qsizetype MostLetters = 50; // A name has at most 200 bytes.
    const QByteArray name = m_setup.name.left(MostLetters).toUtf8();
    QByteArrayList shots;
    std::vector<const char *> shotNames;
    for (const QString &shot : std::as_const(m_setup.shots))
        shotNames.push_back(shots.emplace_back(shot.toUtf8()).constData());
    const viewfit_hello hello{.size = sizeof hello,
                              .name = name.constData(),
                              .engine = "Qt Quick 3D",
                              .shots = shotNames.data(),
                              .shot_count = shotNames.size()};
    if (!m_view || !holds(viewfit_link_open(&m_run, &hello)))
        return;
    m_isOpen = true;
    ++m_connection;
    m_sinceChange.start();
    m_counting.moveTo(m_view->property("renderStats").value<QObject *>());
    m_counting.set(true);
}

void ViewLink::close(const QString &refusal)
{
    if (!refusal.isEmpty())
        return end(refusal);
    m_isOpen = m_owesReport = false;
    m_counting.moveTo(nullptr);
    viewfit_link_close(&m_run);
    emit wished();
}

const viewfit_wishes &ViewLink::beforeStep()
{
    const int shotBefore = m_wishes.shot;
    viewfit_link_wishes(&m_run, &m_wishes);
    if (m_wishes.restart != 0 || m_wishes.shot != shotBefore)
        m_sinceChange.start();
    m_letterbox->fit(m_view->size(), QSizeF(m_wishes.css_width, m_wishes.css_height));
    return m_wishes;
}

void ViewLink::afterStep()
{
    m_owesReport = m_isOpen;
    if (m_wishes.frame != 0) // An update asked for now would be taken for the frame that is under way.
        QMetaObject::invokeMethod(m_view, &QQuickItem::update, Qt::QueuedConnection);
    if (m_wishes.picture == 0)
        return;

    const QSize planned(m_view->property("explicitTextureWidth").toInt(),
                        m_view->property("explicitTextureHeight").toInt());
    const qreal ratio = m_view->window()->effectiveDevicePixelRatio();
    const QSize buffer = planned.isEmpty() ? (m_view->size() * ratio).toSize() : planned;
    m_grab = m_view->grabToImage((QSizeF(buffer) / ratio).toSize().expandedTo({1, 1}));
    if (m_grab && holds(viewfit_link_pictured(&m_run)))
        connect(m_grab.get(), &QQuickItemGrabResult::ready, this,
                [this, buffer] { send(m_grab->image(), buffer); });
}

void ViewLink::send(const QImage &picture, QSize buffer)
{
    QtFuture::makeReadyValueFuture(picture)
        .then(QtFuture::Launch::Async,
              [buffer](const QImage &grabbed) {
                  QBuffer png;
                  grabbed.scaled(buffer).save(&png, "png");
                  return png.data();
              })
        .then(this, [this, asker = m_connection](const QByteArray &png) {
            if (m_isOpen && asker == m_connection)
                qobject_cast<LinkTransport *>(m_transport.get())->sendBinary(png);
        });
}

void ViewLink::report(const FrameQuality &granted, bool isPending)
{
    if (!std::exchange(m_owesReport, false) || granted.buffer.isEmpty())
        return;
    // Quick3D brings its counts up to date five times a second, and has one sum for all passes.
    constexpr qint64 CountsLagMs = 450;
    const auto *stats = m_view->property("renderStats").value<QObject *>();
    const auto count = [&](const char *name) { return stats ? stats->property(name).toLongLong() : 0; };
    const viewfit_drawn drawn{
        .size = sizeof drawn,
        .buffer_width = granted.buffer.width(),
        .buffer_height = granted.buffer.height(),
        .samples = granted.samples,
        .shadow_width = granted.shadowSide,
        .shadow_height = granted.shadowSide,
        .shadow_redrawn = granted.shadowSide > 0 ? 1 : 0,
        .draw_calls = static_cast<int>(count("drawCallCount")),
        .pending = isPending || (m_wishes.frame != 0 && m_sinceChange.elapsed() < CountsLagMs) ? 1 : 0,
        .triangles = count("drawVertexCount") / 3,
    };
    holds(viewfit_report(&m_run, &drawn));
}

bool ViewLink::holds(viewfit_status status)
{
    if (status != VIEWFIT_OK)
        end(QString::fromUtf8(viewfit_message()));
    return status == VIEWFIT_OK;
}

void ViewLink::end(const QString &cause)
{
    qWarning("viewfit: the link has ended, and the game goes on without it: %s", qUtf8Printable(cause));
    close({});
    // It may be the transport that has called.
    QMetaObject::invokeMethod(this, [this] { m_transport.reset(); }, Qt::QueuedConnection);
}

} // namespace viewfit::quick3d
