#pragma once

#include "ui/shell/Inspector.h"

#include <QQmlApplicationEngine>
#include <QQuickWindow>

namespace viewfit {

/// Loads Main.qml for an inspector and shows it. Throws RenderError.
class InspectorWindow
{
public:
    /// With no size, it takes the one that Main.qml asks for.
    explicit InspectorWindow(Inspector &inspector, std::optional<QSize> size = {});

    QQuickWindow &window() const { return *m_window; }

    /// Runs the window until the stage has every planned asset and `atLeast` has passed, and returns its
    /// picture.
    QImage grabSettled(Milliseconds atLeast = {});

private:
    Inspector &m_inspector;
    QQmlApplicationEngine m_engine;
    QQuickWindow *m_window = nullptr;
};

} // namespace viewfit
