#include "jobs/compare/Comparison.h"

namespace viewfit {

Comparison compare(Print reference, Print test)
{
    const QSize size = reference.picture.size().expandedTo(test.picture.size());
    const auto stretched = [size](const QImage &picture) {
        return picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    FlipResult difference = flip(stretched(reference.picture), stretched(test.picture));
    return {std::move(reference), std::move(test), std::move(difference)};
}

QFuture<Comparison> compareLater(const QFuture<Print> &reference, QFuture<Print> test)
{
    return test.then(QtFuture::Launch::Async,
                     [reference](const Print &print) { return compare(reference.result(), print); });
}

} // namespace viewfit
