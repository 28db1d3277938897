#pragma once

#include <QElapsedTimer>
#include <QList>
#include <QMutex>
#include <QObject>

#include <memory>
#include <optional>

class QQuickWindow;

namespace viewfit::quick3d {

/// Learns on a window's render thread what the GPU is, and what each frame took. It is read on the GUI
/// thread.
class WindowProbe : public QObject
{
public:
    struct Gpu
    {
        QByteArray name;
        QList<int> sampleCounts; ///< They ascend.
        int maxTextureSide = 0;
    };

    struct Reading
    {
        std::optional<Gpu> gpu; ///< It is known once the window has drawn.
        double swappedAtMs = 0;
        double workMs = 0; ///< The render thread took this long to record the last frame.
    };

    explicit WindowProbe(QQuickWindow &window);

    double nowMs() const { return m_shared->nowMs(); }
    Reading reading() const;

private:
    /// The render thread may still be in a call when the probe goes.
    struct Shared
    {
        QElapsedTimer clock;
        QMutex mutex;
        Reading reading;
        double begunAtMs = 0;

        double nowMs() const { return static_cast<double>(clock.nsecsElapsed()) / 1e6; }
    };

    std::shared_ptr<Shared> m_shared = std::make_shared<Shared>();
};

} // namespace viewfit::quick3d
