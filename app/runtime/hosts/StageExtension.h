#pragma once

#include "render/frame/FrameMeter.h"

#include <QQuick3DRenderExtension>

namespace viewfit {

/// Holds the frame that the stage shows. Stage.qml binds the View3D's buffer, samples and camera to it, so
/// one present() applies a whole plan at once.
class StageExtension : public QQuick3DRenderExtension
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QSize bufferSize READ bufferSize NOTIFY framingChanged)
    Q_PROPERTY(int samples READ samples NOTIFY framingChanged)
    Q_PROPERTY(QVector3D cameraPosition READ cameraPosition NOTIFY framingChanged)
    Q_PROPERTY(QQuaternion cameraRotation READ cameraRotation NOTIFY framingChanged)
    Q_PROPERTY(QSizeF pixelsPerUnit READ pixelsPerUnit NOTIFY framingChanged)
    Q_PROPERTY(QColor backdrop MEMBER m_backdrop NOTIFY framingChanged)
    Q_PROPERTY(float cameraDepth READ cameraDepth NOTIFY framingChanged)

public:
    void present(std::shared_ptr<const StageFrame> frame);
    const std::shared_ptr<FrameMeter> &meter() const { return m_meter; }

    QSize bufferSize() const { return {m_buffer.width, m_buffer.height}; }
    int samples() const { return m_samples; }
    QVector3D cameraPosition() const;
    QQuaternion cameraRotation() const { return m_camera.rotation; }
    /// In the buffer. The two differ while a kept buffer has another aspect than the canvas.
    QSizeF pixelsPerUnit() const;
    float cameraDepth() const { return m_camera.depth; }

    QSSGRenderGraphObject *updateSpatialNode(QSSGRenderGraphObject *node) override;

signals:
    void framingChanged();

private:
    std::shared_ptr<FrameMeter> m_meter = std::make_shared<FrameMeter>();
    std::shared_ptr<const StageFrame> m_frame;
    PixelSize m_buffer{1, 1};
    int m_samples = 1;
    QColor m_backdrop{World().backdrop};
    Camera m_camera{.span = {1, 1}};
};

} // namespace viewfit
