#pragma once

#include "ui/project/Workspace.h"

#include <QFutureWatcher>
#include <QUrl>

namespace viewfit {

/// Captures the drawing buffer once its assets have settled, and writes it on a worker, as a PNG that carries
/// its settings.
class PictureSaver : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The inspector owns it")
    Q_PROPERTY(bool busy READ isBusy NOTIFY busyChanged)

public:
    explicit PictureSaver(const Workspace &workspace);

    bool isBusy() const { return !m_path.isEmpty(); }
    Q_INVOKABLE void save(const QUrl &url);

signals:
    void busyChanged();
    void failed(const QString &message);

private:
    void write(std::int64_t frame, const QImage &picture);

    Workspace m_workspace;
    FrameLoop &m_loop;
    QString m_path;
    QFutureWatcher<QString> m_job; ///< Its result is an error, or empty.
};

} // namespace viewfit
