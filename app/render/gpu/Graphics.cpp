#include "render/gpu/Graphics.h"

#include "render/gpu/Rhi.h"

#include <QDir>
#include <QLibraryInfo>
#include <QOffscreenSurface>
#include <QQuickGraphicsConfiguration>
#include <QQuickWindow>
#include <QScopeGuard>
#include <rhi/qrhi.h>

#ifdef VIEWFIT_VULKAN
#include <QVulkanInstance>
#endif

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

struct Backend
{
    QLatin1StringView name;
    QSGRendererInterface::GraphicsApi api;
};

constexpr std::array Backends{
#if defined(Q_OS_WIN)
    Backend{"d3d11"_L1, QSGRendererInterface::Direct3D11},
#elif defined(Q_OS_APPLE)
    Backend{"metal"_L1, QSGRendererInterface::Metal},
#endif
#ifdef VIEWFIT_VULKAN
    Backend{"vulkan"_L1, QSGRendererInterface::Vulkan},
#endif
    Backend{"opengl"_L1, QSGRendererInterface::OpenGL},
};

/// The one platform plugin on which Vulkan works without a display.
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

/// Points the Vulkan loader at the software renderer beside Qt, if there is one.
bool useBundledRenderer()
{
    const QDir folder(QLibraryInfo::path(QLibraryInfo::PrefixPath) + u"/share/vulkan/icd.d");
    const QStringList drivers = folder.entryList({u"lvp_icd*.json"_s});
    return !drivers.isEmpty()
           && qputenv("VK_DRIVER_FILES", QFile::encodeName(folder.filePath(drivers.first())));
}

} // namespace

/// Finds out what a backend offers by starting it.
class Graphics::Prober
{
public:
    std::optional<Renderer> probe(const Backend &backend)
    {
        std::unique_ptr<QOffscreenSurface> surface;
        const std::unique_ptr<QRhi> rhi(create(backend.api, surface));
        if (!rhi || !rhi->isFeatureSupported(QRhi::TexelFetch) || !rhi->isFeatureSupported(QRhi::Instancing))
            return std::nullopt;
        return Renderer{backend.name, QString::fromUtf8(rhi->driverInfo().deviceName),
                        isSoftware(rhi->driverInfo()), rhi->resourceLimit(QRhi::TextureSizeMax)};
    }

    void prepare([[maybe_unused]] QQuickWindow &window)
    {
#ifdef VIEWFIT_VULKAN
        if (QQuickWindow::graphicsApi() == QSGRendererInterface::Vulkan)
            window.setVulkanInstance(m_vulkan.get());
#endif
    }

private:
    QRhi *create(QSGRendererInterface::GraphicsApi api, std::unique_ptr<QOffscreenSurface> &surface)
    {
        switch (api) {
#ifdef VIEWFIT_VULKAN
        case QSGRendererInterface::Vulkan: {
            m_vulkan = std::make_unique<QVulkanInstance>();
            m_vulkan->setApiVersion(QVersionNumber(1, 1));
            m_vulkan->setExtensions(QQuickGraphicsConfiguration::preferredInstanceExtensions());
            QRhiVulkanInitParams params;
            params.inst = m_vulkan.get();
            return m_vulkan->create() ? QRhi::create(QRhi::Vulkan, &params) : nullptr;
        }
#endif
#if defined(Q_OS_WIN)
        case QSGRendererInterface::Direct3D11: {
            QRhiD3D11InitParams params;
            return QRhi::create(QRhi::D3D11, &params);
        }
#elif defined(Q_OS_APPLE)
        case QSGRendererInterface::Metal: {
            QRhiMetalInitParams params;
            return QRhi::create(QRhi::Metal, &params);
        }
#endif
        default: {
            QRhiGles2InitParams params;
            surface.reset(QRhiGles2InitParams::newFallbackSurface());
            params.fallbackSurface = surface.get();
            return QRhi::create(QRhi::OpenGLES2, &params);
        }
        }
    }

#ifdef VIEWFIT_VULKAN
    std::unique_ptr<QVulkanInstance> m_vulkan;
#endif
};

Graphics::Graphics(const GraphicsRequest &request) : m_prober(std::make_unique<Prober>())
{
    // Each platform and driver that is tried and is not there has a complaint. One message stands for them.
    const QtMessageHandler handler =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &, const QString &message) {
            if (type == QtFatalMsg)
                std::fputs(qPrintable(message + u'\n'), stderr);
        });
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
    m_fellBack = m_renderer.software && !request.software;
    QQuickWindow::setGraphicsApi(std::ranges::find(Backends, m_renderer.backend, &Backend::name)->api);
}

Graphics::~Graphics() = default;

QStringList Graphics::backendNames()
{
    QStringList names;
    for (const Backend &backend : Backends)
        names << backend.name;
    return names;
}

Renderer Graphics::choose(const GraphicsRequest &request)
{
    const bool hasDisplay =
        QGuiApplication::platformName() != Headless && QGuiApplication::platformName() != u"offscreen";
    if (request.needsDisplay && !hasDisplay)
        throw RenderError(
            u"there is no display for the inspector. The commands need none: forecast, info, render, qa and the others that --help lists."_s);

    const auto isAllowed = [&](const Backend &backend) {
        return (request.backend.isEmpty() || request.backend == backend.name)
               && (hasDisplay || backend.api == QSGRendererInterface::Vulkan);
    };
    const auto first = [&](bool software) -> std::optional<Renderer> {
        for (const Backend &backend : Backends) {
            if (auto renderer = isAllowed(backend) ? m_prober->probe(backend) : std::nullopt;
                renderer && renderer->software == software)
                return renderer;
        }
        return std::nullopt;
    };

    if (auto gpu = request.software ? std::nullopt : first(false))
        return *gpu;
    const bool bundled = useBundledRenderer();
    const bool lent = bundled && lendRuntimeDirectory();
    const std::optional<Renderer> software = first(true);
    if (lent)
        qunsetenv("XDG_RUNTIME_DIR");
    if (software)
        return *software;
    if (!request.backend.isEmpty())
        throw RenderError(u"--backend %1: no working driver%2"_s.arg(
            request.backend, hasDisplay ? u""_s : u" without a display"_s));
    throw RenderError(bundled ? u"no GPU driver works, and the bundled software renderer did not start"_s
                              : u"no GPU driver works, and no software renderer is installed"_s);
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
