#include "jobs/export/VideoEncoder.h"

#include "io/Disk.h"
#include "jobs/files/FileKinds.h"

#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace viewfit {

QString VideoEncoder::findProgram(const QString &path)
{
    QString program = QStandardPaths::findExecutable(u"ffmpeg"_s);
    if (program.isEmpty())
        refusePath(
            path,
            u"a video needs ffmpeg, and there is none on PATH; install it, or export PNG frames to a folder"_s);
    return program;
}

VideoEncoder::VideoEncoder(QString path, QSize size, double fps)
    : m_path(std::move(path)), m_staging(realPathOf(m_path) + u".part")
{
    const bool webm = m_path.endsWith(u".webm", Qt::CaseInsensitive);
    const QString name = webm ? u"video.webm"_s : u"video.mp4"_s;
    m_part = m_staging.filePath(name);
    const QString codec = webm ? u"libvpx-vp9 -crf 24 -b:v 0 -deadline realtime -cpu-used 6 -row-mt 1"_s
                               : u"libx264 -crf 18 -preset veryfast -movflags +faststart"_s;
    // It works in the staging folder, so that none of the user's text is among its arguments.
    m_ffmpeg.setWorkingDirectory(m_staging.path());
    m_ffmpeg.setStandardOutputFile(QProcess::nullDevice());
    m_ffmpeg.start(
        findProgram(m_path),
        u"-v error -xerror -f rawvideo -pix_fmt rgb32 -video_size %1x%2 -framerate %3 -i pipe:0 "
        u"-vf scale=out_color_matrix=bt709,format=yuv420p,"
        u"setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1 -c:v %4 %5"_s
            .arg(size.width())
            .arg(size.height())
            .arg(fps)
            .arg(codec, name)
            .split(u' '));
    if (!m_ffmpeg.waitForStarted(-1))
        fail();
}

VideoEncoder::~VideoEncoder()
{
    m_ffmpeg.kill();
    m_ffmpeg.waitForFinished(-1);
}

void VideoEncoder::add(const QImage &picture)
{
    m_ffmpeg.write(reinterpret_cast<const char *>(picture.constBits()), picture.sizeInBytes());
    while (m_ffmpeg.bytesToWrite() > 0 && m_ffmpeg.waitForBytesWritten(-1)) {
    }
    if (m_ffmpeg.bytesToWrite() > 0 || m_ffmpeg.state() != QProcess::Running)
        fail();
}

void VideoEncoder::finish()
{
    m_ffmpeg.closeWriteChannel();
    m_ffmpeg.waitForFinished(-1);
    if (m_ffmpeg.exitStatus() != QProcess::NormalExit || m_ffmpeg.exitCode() != 0)
        fail();
    checkReplaceable(m_path, kinds::Video);
    moveOver(m_part, realPathOf(m_path));
}

void VideoEncoder::fail()
{
    m_ffmpeg.waitForFinished(2000);
    const QString said = QString::fromUtf8(m_ffmpeg.readAllStandardError()).trimmed().section(u'\n', 0, 0);
    refusePath(m_path, u"ffmpeg failed: "
                           + (said.isEmpty() ? u"it ended with status %1"_s.arg(m_ffmpeg.exitCode()) : said));
}

} // namespace viewfit
