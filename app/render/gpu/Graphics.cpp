#include "render/gpu/Graphics.h"

#include "render/gpu/DeviceProber.h"

#include <QDir>
#include <QLibraryInfo>
#include <QQuickGraphicsConfiguration>
#include <QQuickWindow>
#include <QScopeGuard>

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

using Backend = DeviceProber::Backend;

/// This is the one platform plugin on which Vulkan works without a display.
constexpr auto Headless = "vkkhrdisplay"_L1;

void choosePlatform()
{
#ifdef Q_OS_LINUX
    // Qt takes the first that starts. "offscreen" and "minimal", which CI machines often set, cannot render.
    QStringList platforms = qEnvironmentVariable("QT_QPA_PLATFORM").split(u';', Qt::SkipEmptyParts);
    platforms.removeIf(
        [](const QString &name) { return name.startsWith(u"offscreen") || name.startsWith(u"minimal"); });
    if (!qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
        platforms << u"wayland"_s;
    if (!qEnvironmentVariableIsEmpty("DISPLAY"))
        platforms << u"xcb"_s;
    platforms << Headless << u"offscreen"_s;
    qputenv("QT_QPA_PLATFORM", platforms.join(u';').toUtf8());
    // The headless plugin would otherwise take over the console's keyboard and signals.
    for (const char *name :
         {"QT_QPA_DISABLE_INPUT", "QT_QPA_ENABLE_TERMINAL_KEYBOARD", "QT_QPA_NO_SIGNAL_HANDLER"})
        qputenv(name, "1");
#endif
}

/// Returns the manifest of the software renderer beside Qt, or nothing.
QString bundledRenderer()
{
    const QDir folder(QLibraryInfo::path(QLibraryInfo::PrefixPath) + u"/share/vulkan/icd.d");
    const QStringList drivers = folder.entryList({u"lvp_icd*.json"_s});
    return drivers.isEmpty() ? QString() : folder.filePath(drivers.first());
}

} // namespace

Graphics::Graphics(const GraphicsRequest &request) : m_prober(std::make_unique<DeviceProber>())
{
    // Each platform and driver that is not there has a complaint, which only a refusal should quote.
    const QtMessageHandler handler = qInstallMessageHandler(DeviceProber::noteComplaint);
    const auto restore = qScopeGuard([handler] { qInstallMessageHandler(handler); });

    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    format.setStencilBufferSize(8);
    QSurfaceFormat::setDefaultFormat(format);

    keepFreedMemory();
    choosePlatform();
    static std::array name = std::to_array("viewfit");
    static std::array<char *, 2> arguments{name.data()};
    m_application = std::make_unique<QGuiApplication>(m_argumentCount, arguments.data());
    try {
        m_renderer = choose(request);
    } catch (const RenderError &) {
        m_prober.reset();
        m_application.reset();
        throw;
    }
    m_fellBack = m_renderer.software && !request.software && request.gpu.isEmpty();
    QQuickWindow::setGraphicsApi(
        std::ranges::find(DeviceProber::backends(), m_renderer.backend, &Backend::name)->api);
}

Graphics::~Graphics() = default;

QStringList Graphics::backendNames()
{
    QStringList names;
    for (const Backend &backend : DeviceProber::backends())
        names << backend.name;
    return names;
}

bool Graphics::hasBundledRenderer()
{
    return !bundledRenderer().isEmpty();
}

QString Graphics::refusals() const
{
    QStringList clauses;
    for (const auto &[backend, device, refusal] : m_trials) {
        if (!refusal.isEmpty())
            clauses << (device.isEmpty() ? backend : device + u" on " + backend) + u": " + refusal;
    }
    clauses.removeDuplicates();
    return clauses.join(u"; ");
}

Renderer Graphics::choose(const GraphicsRequest &request)
{
    const bool hasDisplay =
        QGuiApplication::platformName() != Headless && QGuiApplication::platformName() != u"offscreen";
    if (request.needsDisplay && !hasDisplay)
        throw RenderError(
            u"there is no display for the inspector. The commands need none: forecast, info, render, qa and the others that --help lists."_s);

    const auto first = [&](const DeviceProber::Objection &objection) {
        std::optional<Renderer> chosen;
        for (const Backend &backend : DeviceProber::backends()) {
            if ((chosen && !request.surveys)
                || (!request.backend.isEmpty() && request.backend != backend.name))
                continue;
            if (!hasDisplay && backend.api != QSGRendererInterface::Vulkan)
                m_trials.push_back({backend.name, {}, u"it needs a display"_s});
            else if (const auto renderer =
                         m_prober->probe(backend, objection, request.preferredGpu, m_trials);
                     !chosen)
                chosen = renderer;
        }
        return chosen;
    };

    // Whoever names a device may name a software one.
    const auto unlessAskedFor = [&](const QRhiDriverInfo &driver) {
        if (request.gpu.isEmpty())
            return isSoftware(driver) ? u"it draws in software"_s : QString();
        return QString::fromUtf8(driver.deviceName).contains(request.gpu, Qt::CaseInsensitive)
                   ? QString()
                   : u"it has another name"_s;
    };
    if (auto gpu = request.software ? std::nullopt : first(unlessAskedFor))
        return *gpu;
    if (!request.gpu.isEmpty())
        throw RenderError(u"--gpu %1: no such device works. %2"_s.arg(request.gpu, refusals()));

    const bool bundled =
        hasBundledRenderer() && qputenv("VK_DRIVER_FILES", QFile::encodeName(bundledRenderer()));
    const bool lent = bundled && lendRuntimeDirectory();
    const auto software =
        first([](const QRhiDriverInfo &driver) { return isSoftware(driver) ? QString() : u"it is a GPU"_s; });
    if (lent)
        qunsetenv("XDG_RUNTIME_DIR");
    if (software)
        return *software;
    if (!request.backend.isEmpty())
        throw RenderError(u"--backend %1: no working driver. %2"_s.arg(request.backend, refusals()));
    throw RenderError(u"no GPU driver works, and %1. %2"_s.arg(
        bundled ? u"the bundled software renderer did not start" : u"no software renderer is installed",
        refusals()));
}

void Graphics::prepare(QQuickWindow &window) const
{
    m_prober->prepare(window);
    QQuickGraphicsConfiguration configuration;
    configuration.setTimestamps(true);
    configuration.setDebugMarkers(true);
    window.setGraphicsConfiguration(configuration);
}

} // namespace viewfit
