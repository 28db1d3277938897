#pragma once

#include <QPointer>
#include <QVector3D>

namespace viewfit::quick3d {

/// Holds what the planner needs to know of a View3D's scene. Lengths are in the scene's units. Quick3D's
/// types have no public C++ interface, so they are read by their QML properties.
struct SceneSurvey
{
    QPointer<QObject> camera; ///< It is the view's, or else the scene's first.
    QPointer<QObject> sun;    ///< It is the first directional light that casts a shadow.
    double radius = 0;        ///< A sphere of this holds all that casts. It is 0 until a mesh has loaded.
    double focusDistance =
        0; ///< It runs to the first model's box straight ahead, or else to the scene's middle.

    static SceneSurvey of(const QObject &view);
};

} // namespace viewfit::quick3d
