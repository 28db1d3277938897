#pragma once

#include "jobs/recording/RecordedScenes.h"
#include "runtime/hosts/OffscreenHost.h"

// These turn a recording into pictures. A write that fails throws an InputError, and leaves nothing behind.
namespace viewfit {

/// Draws a recording's frames again, with no window. Throws ModelError and RenderError.
class ReplayRenderer
{
public:
    ReplayRenderer(const Graphics &graphics, const Recording &recording, RecordedScenes &scenes);

    const Recording &recording() const { return m_recording; }
    RecordedScenes &scenes() { return m_scenes; }
    /// Draws the frame with this index, and returns its drawing buffer.
    QImage picture(std::size_t index);
    /// Returns two lines on the frame that was drawn last: its time and cost, and what it was drawn with.
    QString caption() const;

private:
    const Recording &m_recording;
    RecordedScenes &m_scenes;
    ReplayFrameBuilder m_builder;
    FrameLoop m_unusedLoop;
    OffscreenHost m_host;
    std::size_t m_index = 0;
    Drawn m_drawn;
};

struct FilmOptions
{
    bool caption = false;
    double fps = 60; ///< Only a video uses this.
};

/// Writes a PNG for each frame, named by its number. They replace an earlier export's, and no other file.
void exportFrames(ReplayRenderer &renderer, const QString &folder, const FilmOptions &options,
                  const Progress &progress);

/// The video lasts as long as the session did. Each of its frames shows the one that stood at that time.
void exportVideo(ReplayRenderer &renderer, const QString &path, const FilmOptions &options,
                 const Progress &progress);

} // namespace viewfit
