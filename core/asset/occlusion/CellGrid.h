#pragma once

#include "asset/geometry/Geometry.h"

#include <QRectF>

namespace viewfit {

// By value. With std::min's references the compiler branches, and so leaves a loop scalar.
inline float lesser(float a, float b)
{
    return a < b ? a : b;
}

inline float greater(float a, float b)
{
    return a > b ? a : b;
}

inline QVector3D lowest(QVector3D a, QVector3D b)
{
    return {lesser(a.x(), b.x()), lesser(a.y(), b.y()), lesser(a.z(), b.z())};
}

inline QVector3D highest(QVector3D a, QVector3D b)
{
    return {greater(a.x(), b.x()), greater(a.y(), b.y()), greater(a.z(), b.z())};
}

inline Bounds boxRound(QVector3D a, QVector3D b, QVector3D c)
{
    return {lowest(a, lowest(b, c)), highest(a, highest(b, c))};
}

/// Square cells over what an orthographic camera shows. A point in cells counts from the view's corner, and
/// away from the viewer.
struct CellGrid
{
    /// In cells. It covers a renderer's rounding, which moves a vertex by up to 1/512 of a pixel.
    static constexpr float Slack = 1.0F / 32;

    struct Viewpoint
    {
        Affine view;    ///< From the world to right, up, and towards the viewer.
        QRectF rect;    ///< What it shows, along those axes.
        float cellSize; ///< In world units, and at least a pixel.
        bool seesBacks; ///< Of single-sided materials too, as the sun does. Nobody sees a sealed shell's.
    };

    /// The cells that something touches, up to but not including `right` and `top`, and its least depth.
    struct Footprint
    {
        int left, bottom, right, top;
        float nearest;
    };

    Affine toCells; ///< From the world.
    int columns = 0;
    int rows = 0;

    static CellGrid of(const Viewpoint &viewpoint)
    {
        return {Affine::from({.scale = QVector3D(1, 1, -1) / viewpoint.cellSize})
                    * Affine::from({.translation = -QVector3D(viewpoint.rect.topLeft())}) * viewpoint.view,
                static_cast<int>(viewpoint.rect.width() / viewpoint.cellSize) + 1,
                static_cast<int>(viewpoint.rect.height() / viewpoint.cellSize) + 1};
    }

    /// Rounded down, into 0 to `most`. NaN gives 0.
    static int cellAt(float place, int most)
    {
        return static_cast<int>(greater(lesser(static_cast<float>(most), place), 0));
    }

    std::size_t cells() const { return startOf(rows); }
    std::size_t startOf(int row) const
    {
        return static_cast<std::size_t>(row) * static_cast<std::size_t>(columns);
    }

    bool holds(QVector3D point) const
    {
        return point.x() >= 0 && point.y() >= 0 && point.x() < static_cast<float>(columns)
               && point.y() < static_cast<float>(rows);
    }

    /// Of a point that it holds.
    std::size_t cellOf(QVector3D point) const
    {
        return startOf(static_cast<int>(point.y())) + static_cast<int>(point.x());
    }

    Footprint footprintOf(const Bounds &box) const
    {
        return {cellAt(box.min.x() - Slack, columns), cellAt(box.min.y() - Slack, rows),
                cellAt(box.max.x() + Slack + 1, columns), cellAt(box.max.y() + Slack + 1, rows), box.min.z()};
    }
};

} // namespace viewfit
