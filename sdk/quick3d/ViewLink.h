#pragma once

#include "c/viewfit.h"
#include "quick3d/LinkTransport.h"
#include "quick3d/PropertyLoan.h"
#include "quick3d/ViewLevers.h"

#include <QElapsedTimer>
#include <QQuickItem>

class QQuickItemGrabResult;

namespace viewfit::quick3d {

/// Links a View3D's run to Viewfit, and carries out in the view what that wishes. Nothing that goes wrong
/// here reaches the game.
class ViewLink : public QObject
{
    Q_OBJECT

public:
    struct Setup
    {
        QString address;
        QString name;
        QStringList shots;
    };

    /// The run must outlast it.
    ViewLink(viewfit_run &run, QQuickItem &view, Setup setup);
    ~ViewLink() override;
    Q_DISABLE_COPY_MOVE(ViewLink)

    /// Reads the wishes for the next step, and fits a faked screen into the view.
    const viewfit_wishes &beforeStep();
    /// Returns the shot that those name, or an empty text.
    QString shot() const { return m_setup.shots.value(m_wishes.shot - 1); }
    void afterStep();

    /// Tells what the last step's frame had, once it has been drawn. `isPending` says that more is to come.
    void report(const FrameQuality &granted, bool isPending);

signals:
    /// Viewfit has sent a command, or has gone.
    void wished();

private:
    class Letterbox;

    void open();
    void close(const QString &refusal);
    void send(const QImage &picture, QSize buffer);
    bool holds(viewfit_status status);
    void end(const QString &cause);

    viewfit_run &m_run;
    QPointer<QQuickItem> m_view;
    Setup m_setup;
    viewfit_wishes m_wishes{.size = sizeof m_wishes};
    bool m_isOpen = false;
    int m_connection = 0; ///< It counts them, so that a picture goes out only on the one that asked.
    bool m_owesReport = false;
    QElapsedTimer m_sinceChange;
    PropertyLoan m_counting{"extendedDataCollectionEnabled"};
    std::unique_ptr<Letterbox> m_letterbox;
    QSharedPointer<QQuickItemGrabResult> m_grab;
    std::unique_ptr<QObject> m_transport;
};

} // namespace viewfit::quick3d
