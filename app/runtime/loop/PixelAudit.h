#pragma once

#include "planner/run/Pacer.h"

#include <QImage>

namespace viewfit {

/// Checks that each tick which the pacer would have skipped drew the same pixels as the frame before it.
class PixelAudit
{
public:
    struct Miss
    {
        std::int64_t frame = 0;
        std::int64_t pixels = 0; ///< So many pixels changed.
    };

    /// Takes every frame's picture, in order.
    void add(std::int64_t frame, RenderReason reason, const QImage &picture);

    const QImage &lastPicture() const { return m_last; }
    std::int64_t checked() const { return m_checked; }
    std::int64_t missed() const { return m_missed; }
    std::optional<Miss> lastMiss() const { return m_lastMiss; }

private:
    QImage m_last;
    std::int64_t m_lastFrame = -1;
    std::int64_t m_checked = 0;
    std::int64_t m_missed = 0;
    std::optional<Miss> m_lastMiss;
};

} // namespace viewfit
