#include "ui/project/PictureSaver.h"

#include "formats/text/InputError.h"
#include "io/FileWriter.h"
#include "jobs/files/Projects.h"
#include "jobs/scene/SceneFiles.h"

#include <QtConcurrentRun>

namespace viewfit {

PictureSaver::PictureSaver(const Workspace &workspace) : m_workspace(workspace), m_loop(workspace.loop)
{
    connect(&m_loop, &FrameLoop::captured, this, &PictureSaver::write);
    connect(&m_job, &QFutureWatcherBase::finished, this, [this] {
        m_path.clear();
        emit busyChanged();
        if (!m_job.result().isEmpty())
            emit failed(m_job.result());
    });
}

void PictureSaver::save(const QUrl &url)
{
    if (isBusy() || !url.isLocalFile())
        return;
    m_path = url.toLocalFile();
    m_loop.transport().tellPacer(&Pacer::setCapturing, true);
    emit busyChanged();
}

void PictureSaver::write(std::int64_t frame, const QImage &picture)
{
    if (!isBusy() || !m_loop.isSettled() || frame != m_loop.log().frames().back().decision.frame)
        return;
    m_loop.transport().tellPacer(&Pacer::setCapturing, false);
    m_job.setFuture(QtConcurrent::run([picture, path = m_path, scene = m_loop.document().scene(),
                                       settings = m_workspace.screenshot(m_loop.log().frames().back())] {
        try {
            checkNotAmong(path, inputsOf(*scene));
            saveScreenshot(picture, settings, path);
            return QString();
        } catch (const InputError &error) {
            return QString::fromUtf8(error.what());
        }
    }));
}

} // namespace viewfit
