#include "qa/image/Flip.h"

#include "qa/image/FlipTile.h"

#include <QPainter>
#include <QtConcurrentMap>

namespace viewfit {
namespace {

Pixels pixelsOf(const QImage &picture)
{
    return {reinterpret_cast<const std::uint32_t *>(picture.constBits()), picture.width(), picture.height()};
}

bool differWithin(Pixels one, Pixels other, const QRect &area)
{
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const std::uint32_t *from = one.row(y) + area.left();
        if (!std::equal(from, from + area.width(), other.row(y) + area.left()))
            return true;
    }
    return false;
}

/// Lightness rises all the way, so it reads the same without colour.
QList<QRgb> heatColors()
{
    constexpr std::array<QRgb, 6> Stops{0x000000, 0x35156b, 0xa01f6b, 0xe8512f, 0xfcb33c, 0xffffe6};
    constexpr int Step = 51;
    QList<QRgb> colors;
    for (int level = 0; level < 256; ++level) {
        const int stop = std::min(level / Step, 4);
        const auto mixed = [&](int (*channel)(QRgb)) {
            const int from = channel(Stops[static_cast<std::size_t>(stop)]);
            return from
                   + (channel(Stops[static_cast<std::size_t>(stop) + 1]) - from) * (level - stop * Step)
                         / Step;
        };
        colors << qRgb(mixed(qRed), mixed(qGreen), mixed(qBlue));
    }
    return colors;
}

/// Adds one row of a tile to a score whose `mean` is still a sum.
void tally(FlipScore &score, std::span<const float> errors, QPoint start, double threshold)
{
    score.mean += std::accumulate(errors.begin(), errors.end(), 0.0);
    const auto worst = std::ranges::max_element(errors);
    if (*worst > score.max) {
        score.max = *worst;
        score.worst = start + QPoint(static_cast<int>(worst - errors.begin()), 0);
    }
    const auto isVisible = [&](float error) { return error > threshold; };
    if (!isVisible(*worst))
        return;
    const auto first = static_cast<int>(std::ranges::find_if(errors, isVisible) - errors.begin());
    const auto end =
        static_cast<int>(errors.rend() - std::find_if(errors.rbegin(), errors.rend(), isVisible));
    score.region |= QRect(start.x() + first, start.y(), end - first, 1);
    score.visiblePixels += std::ranges::count_if(errors, isVisible);
}

QImage laidOver(const QImage &picture, Qt::GlobalColor ground)
{
    QImage flat(picture.size(), QImage::Format_RGB32);
    flat.fill(ground);
    QPainter(&flat).drawImage(flat.rect(), picture);
    return flat;
}

FlipResult flipOpaque(const QImage &reference, const QImage &test, const FlipOptions &flipOptions)
{
    const FlipFilters filters(flipOptions.pixelsPerDegree.value_or(FlipOptions::MonitorPixelsPerDegree));
    const QMargins reach = QMargins(1, 1, 1, 1) * filters.reach;
    FlipResult result{.map = QImage(test.size(), QImage::Format_Indexed8)};
    result.map.setColorTable(heatColors());
    result.map.fill(0);
    uchar *levels = result.map.bits();
    const qsizetype stride = result.map.bytesPerLine();

    const auto scoreBand = [&](int top) {
        FlipTile tile(filters);
        FlipScore band;
        for (int left = 0; left < test.width(); left += FlipTile::Width) {
            const QRect area = QRect(left, top, FlipTile::Width, FlipTile::Height) & test.rect();
            if (!differWithin(pixelsOf(reference), pixelsOf(test), (area + reach) & test.rect()))
                continue;
            const auto errors = tile.errors(pixelsOf(reference), pixelsOf(test), left, top);
            for (int y = 0; y < area.height(); ++y) {
                const auto row = errors.subspan(static_cast<std::size_t>(y) * FlipTile::Width,
                                                static_cast<std::size_t>(area.width()));
                tally(band, row, {left, top + y}, flipOptions.threshold);
                std::ranges::transform(row, levels + (top + y) * stride + left,
                                       [](float error) { return static_cast<uchar>(qRound(255 * error)); });
            }
        }
        return band;
    };
    QList<int> tops;
    for (int top = 0; top < test.height(); top += FlipTile::Height)
        tops << top;

    // The bands are summed in order, so that the result does not depend on the threads.
    FlipScore &score = result.score;
    for (const FlipScore &band : QtConcurrent::blockingMapped(tops, scoreBand)) {
        score.mean += band.mean / test.width() / test.height();
        score.visiblePixels += band.visiblePixels;
        score.region |= band.region;
        if (band.max > score.max)
            std::tie(score.max, score.worst) = std::tie(band.max, band.worst);
    }
    return result;
}

} // namespace

FlipResult flip(const QImage &reference, const QImage &test, const FlipOptions &flipOptions)
{
    if (!reference.hasAlphaChannel() && !test.hasAlphaChannel())
        return flipOpaque(reference, test, flipOptions);
    const auto over = [&](Qt::GlobalColor ground) {
        return flipOpaque(laidOver(reference, ground), laidOver(test, ground), flipOptions);
    };
    return std::ranges::max({over(Qt::black), over(Qt::white)}, {}, [](const FlipResult &result) {
        return std::pair(result.score.visiblePixels, result.score.max);
    });
}

} // namespace viewfit
