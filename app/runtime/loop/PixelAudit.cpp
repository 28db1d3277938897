#include "runtime/loop/PixelAudit.h"

#include <utility>

namespace viewfit {
namespace {

std::int64_t countChanged(const QImage &before, const QImage &after)
{
    if (before.size() != after.size())
        return std::int64_t{after.width()} * after.height();
    std::int64_t count = 0;
    for (int y = 0; y < after.height(); ++y) {
        for (int x = 0; x < after.width(); ++x)
            count += before.pixel(x, y) != after.pixel(x, y) ? 1 : 0;
    }
    return count;
}

} // namespace

void PixelAudit::add(std::int64_t frame, RenderReason reason, const QImage &picture)
{
    const QImage before = std::exchange(m_last, picture);
    // A frame in between may have been overtaken before it was drawn, and its change would show up here.
    if (std::exchange(m_lastFrame, frame) != frame - 1 || reason != RenderReason::Audit || before.isNull())
        return;
    ++m_checked;
    if (picture != before) {
        ++m_missed;
        m_lastMiss = {frame, countChanged(before, picture)};
    }
}

} // namespace viewfit
