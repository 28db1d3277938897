#pragma once

#include "render/gpu/RenderError.h"

#include <QGuiApplication>
#include <QSGRendererInterface>

#include <memory>
#include <optional>

class QQuickWindow;

namespace viewfit {

struct GraphicsRequest
{
    QString backend;       ///< One of Graphics::backendNames(). Empty takes the first that has a GPU.
    bool software = false; ///< The bundled software renderer, even with a GPU.
    bool needsDisplay = false;
};

struct Renderer
{
    QString backend;
    QString device;
    bool software = false;
    int maxTextureSide = 0;

    QString description() const { return backend + u", " + device; }
};

/// Starts Qt's GUI and settles which renderer the process uses. Make one, before any window or host.
class Graphics
{
public:
    /// Throws RenderError.
    explicit Graphics(const GraphicsRequest &request);
    ~Graphics();
    Q_DISABLE_COPY_MOVE(Graphics)

    /// In order of preference.
    static QStringList backendNames();

    const Renderer &renderer() const { return m_renderer; }
    /// Whether the renderer is a software one for want of a GPU, and not by request.
    bool fellBack() const { return m_fellBack; }

    /// Call before the window is shown or its render control initialised.
    void prepare(QQuickWindow &window) const;

private:
    class Prober;

    Renderer choose(const GraphicsRequest &request);

    int m_argumentCount = 1;
    std::unique_ptr<QGuiApplication> m_application;
    std::unique_ptr<Prober> m_prober; ///< Owns the Vulkan instance, so it goes before the application.
    Renderer m_renderer;
    bool m_fellBack = false;
};

} // namespace viewfit
