#pragma once

#include "render/gpu/Graphics.h"
#include "render/gpu/Workarounds.h"

#include <QOffscreenSurface>

#ifdef VIEWFIT_VULKAN
#include <QVulkanInstance>
#endif

namespace viewfit {

/// Finds out what a graphics API's devices offer, by starting them.
class DeviceProber
{
public:
    struct Backend
    {
        QLatin1StringView name;
        QSGRendererInterface::GraphicsApi api;
        QRhi::Implementation implementation;
    };

    /// Gives the reason for passing a device over, or nothing.
    using Objection = std::function<QString(const QRhiDriverInfo &)>;

    /// Lists them in order of preference.
    static std::span<const Backend> backends();
    /// Keeps what Qt and the drivers complain of, for the next refusal. Install it while probing.
    static void noteComplaint(QtMsgType type, const QMessageLogContext &context, const QString &message);

    /// Adds a trial for each of the backend's devices, and returns the `preferred` one or else the first that
    /// serves.
    std::optional<Renderer> probe(const Backend &backend, const Objection &objection,
                                  const QString &preferred, std::vector<DeviceTrial> &trials);
    /// Has the window use the device that the last successful probe returned.
    void prepare(QQuickWindow &window) const;

private:
    /// Returns null if the API itself does not start.
    std::shared_ptr<QRhiInitParams> start(const Backend &backend);

#ifdef VIEWFIT_VULKAN
    std::unique_ptr<QVulkanInstance> m_vulkan;
#endif
    std::unique_ptr<QOffscreenSurface> m_surface;
    std::unique_ptr<QRhiAdapter> m_adapter;
};

} // namespace viewfit
