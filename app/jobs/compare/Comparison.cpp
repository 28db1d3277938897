#include "jobs/compare/Comparison.h"

namespace viewfit {

Comparison compare(Still reference, Still test)
{
    const QSize size = reference.picture.size().expandedTo(test.picture.size());
    const auto stretched = [size](const QImage &picture) {
        return picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    FlipResult difference = flip(stretched(reference.picture), stretched(test.picture));
    return {std::move(reference), std::move(test), std::move(difference)};
}

QFuture<Comparison> compareLater(const QFuture<Still> &reference, QFuture<Still> test)
{
    return test.then(QtFuture::Launch::Async,
                     [reference](const Still &still) { return compare(reference.result(), still); });
}

} // namespace viewfit
