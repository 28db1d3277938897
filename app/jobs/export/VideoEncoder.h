#pragma once

#include "io/TemporaryFolder.h"

#include <QImage>
#include <QProcess>

namespace viewfit {

/// Pipes pictures through ffmpeg, into an MP4 or a WebM by the path's suffix. The file appears only with
/// finish(). Throws an InputError that names it.
class VideoEncoder
{
public:
    /// Throws if there is no ffmpeg.
    static QString findProgram(const QString &path);

    /// Both sides must be even.
    VideoEncoder(QString path, QSize size, double fps);
    ~VideoEncoder();
    Q_DISABLE_COPY_MOVE(VideoEncoder)

    /// The picture must have the video's size, and be in Format_RGB32.
    void add(const QImage &picture);
    void finish();

private:
    [[noreturn]] void fail();

    QString m_path;
    TemporaryFolder m_staging;
    QString m_part;
    QProcess m_ffmpeg;
};

} // namespace viewfit
