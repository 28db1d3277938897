#pragma once

#include "c/viewfit.h"
#include "quick3d/PropertyLoan.h"
#include "quick3d/SceneSurvey.h"
#include "quick3d/WindowProbe.h"

#include <QQuickItem>
#include <QtQml/qqmlregistration.h>

namespace viewfit::quick3d {

/// Holds the values of a frame that Quick3D may grant otherwise than they are wanted.
struct FrameQuality
{
    Q_GADGET
    QML_VALUE_TYPE(frameQuality)
    Q_PROPERTY(QSize buffer MEMBER buffer CONSTANT)
    Q_PROPERTY(int samples MEMBER samples CONSTANT)
    Q_PROPERTY(int shadowSide MEMBER shadowSide CONSTANT)

public:
    QSize buffer{0, 0};
    int samples = 0;
    int shadowSide = 0; ///< It is 0 if no directional light casts a shadow.

    bool operator==(const FrameQuality &) const = default;
};

/// Sets a stock View3D's buffer, MSAA and shadow size. The game's own values come back when it is destroyed.
class ViewLevers
{
public:
    explicit ViewLevers(QQuickItem &view) : m_view(&view) {}

    /// The camera frames this canvas instead of the view, unless it is empty.
    void setScreen(QSizeF faked) { m_faked = faked; }

    /// Returns the height that the camera sees, as viewfit_inputs has it, or 0 for a camera of another kind.
    double viewHeightOf(QObject *camera);
    bool isOrthographic() const { return m_isOrthographic; }

    /// Each returns true if it has made Quick3D allocate or compile.
    bool setBuffer(QSize buffer);
    bool setSamples(int samples);
    bool setShadowSide(QObject *sun, int side);

    FrameQuality granted(const QObject *sun, const WindowProbe::Gpu &gpu) const;

private:
    QSizeF canvas() const { return m_faked.isEmpty() ? m_view->size() : m_faked; }

    QPointer<QQuickItem> m_view;
    QSizeF m_faked;
    PropertyLoan m_width{"explicitTextureWidth"};
    PropertyLoan m_height{"explicitTextureHeight"};
    PropertyLoan m_horizontalMagnification{"horizontalMagnification"};
    PropertyLoan m_verticalMagnification{"verticalMagnification"};
    PropertyLoan m_antialiasingMode{"antialiasingMode"};
    PropertyLoan m_antialiasingQuality{"antialiasingQuality"};
    PropertyLoan m_shadowQuality{"shadowMapQuality"};
    bool m_isOrthographic = false;
    int m_samples = 1;
    int m_resizes = 0;
};

} // namespace viewfit::quick3d
