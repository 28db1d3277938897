#pragma once

#include "render/gpu/Graphics.h"
#include "runtime/loop/FrameLoop.h"

namespace viewfit {

class OffscreenWindow;
class StageExtension;

/// Draws a frame loop's stage with no window, on a clock of the caller's choosing. Each frame is finished
/// before the call returns. Throws RenderError.
class OffscreenHost
{
public:
    OffscreenHost(const Graphics &graphics, FrameLoop &loop);
    ~OffscreenHost();
    Q_DISABLE_COPY_MOVE(OffscreenHost)

    Milliseconds now() const { return m_now; }

    /// Moves the clock on, ticks, and draws if the tick made a frame.
    std::optional<DrawReport> advance(Milliseconds step);

    /// Runs the plan's timers out and waits for its assets, then captures one frame.
    DrawReport settle();

    /// Returns the drawing buffer as it was last drawn.
    QImage picture();

    /// Settles, and tells whether the scene itself shows, apart from the floor and its shadow. Afterwards the
    /// loop needs a restart before its next picture.
    bool sceneCoversAnyPixel();
    Still drawStill(const StillRequest &stillRequest);

    /// Draws any frame, as for a replay.
    DrawReport draw(std::shared_ptr<const StageFrame> frame);

private:
    std::shared_ptr<const StageFrame> settledFrame();

    FrameLoop &m_loop;
    std::unique_ptr<OffscreenWindow> m_window;
    StageExtension *m_pass = nullptr;
    Milliseconds m_now{};
    PixelSize m_size;
    QImage m_picture; ///< It is null until the last frame has been read back.
};

} // namespace viewfit
