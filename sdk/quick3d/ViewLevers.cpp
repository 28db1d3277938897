#include "quick3d/ViewLevers.h"

#include <QMatrix4x4>
#include <QQuickWindow>

#include <bit>

namespace viewfit::quick3d {
namespace {

constexpr int LeastShadowSide = 256; ///< Each step of shadowMapQuality doubles it.
constexpr int MostShadowSide = 4096;

/// In any other mode, a View3D draws straight into its window.
bool hasOwnBuffer(const QQuickItem &view)
{
    return view.property("renderMode").toInt() == 0;
}

} // namespace

double ViewLevers::viewHeightOf(QObject *camera)
{
    m_isOrthographic = camera && camera->inherits("QQuick3DOrthographicCamera");
    for (PropertyLoan *loan : {&m_horizontalMagnification, &m_verticalMagnification})
        loan->moveTo(m_isOrthographic && hasOwnBuffer(*m_view) ? camera : nullptr);
    if (!camera)
        return 0;
    const auto number = [&](const char *name) { return camera->property(name).toDouble(); };
    if (m_isOrthographic)
        return canvas().height()
               / (hasOwnBuffer(*m_view) ? m_verticalMagnification.gamesValue().toDouble()
                                        : number("verticalMagnification"));
    if (camera->inherits("QQuick3DFrustumCamera"))
        return (number("top") - number("bottom")) / number("clipNear");
    const bool isAcross = camera->property("fieldOfViewOrientation").toInt() == 1;
    return 2 * std::tan(qDegreesToRadians(number("fieldOfView")) / 2)
           * (isAcross ? canvas().height() / canvas().width() : 1);
}

bool ViewLevers::setBuffer(QSize buffer)
{
    for (PropertyLoan *loan : {&m_width, &m_height})
        loan->moveTo(hasOwnBuffer(*m_view) ? m_view : nullptr);
    // An orthographic camera counts the buffer's pixels, and would zoom with the density. The odd factor
    // keeps the result from any that a game might set, since Qt would not tell of that.
    constexpr double Odd = 1.00003;
    m_horizontalMagnification.set(m_horizontalMagnification.gamesValue().toDouble() * Odd * buffer.width()
                                  / canvas().width());
    m_verticalMagnification.set(m_verticalMagnification.gamesValue().toDouble() * Odd * buffer.height()
                                / canvas().height());

    const bool isWider = m_width.set(buffer.width());
    if (!m_height.set(buffer.height()) && !isWider)
        return false;
    // Quick3D keeps the pipelines of every size that a buffer has had, at about 2 MB a size.
    constexpr int MostKeptSizes = 64;
    if (++m_resizes % MostKeptSizes == 0)
        QMetaObject::invokeMethod(m_view->window(), &QQuickWindow::releaseResources, Qt::QueuedConnection);
    return true;
}

bool ViewLevers::setSamples(int samples)
{
    using namespace Qt::StringLiterals;
    for (PropertyLoan *loan : {&m_antialiasingMode, &m_antialiasingQuality})
        loan->moveTo(m_view->property("environment").value<QObject *>());
    m_samples = std::min(samples, 8);
    const bool isSwitched = m_antialiasingMode.set(samples > 1 ? u"MSAA"_s : u"NoAA"_s);
    return m_antialiasingQuality.set(samples > 4   ? u"VeryHigh"_s
                                     : samples > 2 ? u"High"_s
                                                   : u"Medium"_s)
           || isSwitched;
}

bool ViewLevers::setShadowSide(QObject *sun, int side)
{
    m_shadowQuality.moveTo(sun);
    return m_shadowQuality.set(std::countr_zero(
        static_cast<unsigned>(std::clamp(side, LeastShadowSide, MostShadowSide) / LeastShadowSide)));
}

FrameQuality ViewLevers::granted(const QObject *sun, const WindowProbe::Gpu &gpu) const
{
    FrameQuality quality{.shadowSide =
                             sun ? LeastShadowSide << sun->property("shadowMapQuality").toInt() : 0};
    const QQuickWindow &window = *m_view->window();
    const bool isOwn = hasOwnBuffer(*m_view);
    quality.buffer = isOwn ? m_view->property("effectiveTextureSize").toSize()
                           : (m_view->size() * window.effectiveDevicePixelRatio()).toSize();
    // A driver rounds a count up to one that it has.
    const auto count =
        std::ranges::lower_bound(gpu.sampleCounts, isOwn ? m_samples : window.format().samples());
    quality.samples = count != gpu.sampleCounts.end() ? *count : gpu.sampleCounts.back();
    return quality;
}

} // namespace viewfit::quick3d
