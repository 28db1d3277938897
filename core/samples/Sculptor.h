#pragma once

#include "asset/model/Model.h"

#include <functional>

namespace viewfit {

/// Draws a smooth curve through points, each with a radius. t runs from 0 to 1, evenly from point to point.
class Spline
{
public:
    struct Knot
    {
        QVector3D position;
        float radius = 0;
    };

    Spline(std::initializer_list<Knot> knots) : m_knots(knots) {}
    Knot at(float t) const;

private:
    std::vector<Knot> m_knots;
};

/// Models smooth shapes into one skinned mesh with vertex colours, a primitive to a material.
class Sculptor
{
public:
    /// Names one of the joints that move a shape, and where its influence is whole.
    struct Bond
    {
        std::uint16_t joint = 0;
        QVector3D position;
    };

    struct Brush
    {
        std::size_t material = 0;
        QRgb color = 0;
        /// The bonds run along a limb in order. A vertex blends the two that it lies between.
        std::vector<Bond> chain;
        /// Replaces `color` where given. Takes a position and returns a linear colour.
        std::function<QVector4D(QVector3D)> pattern;

        Brush with(std::size_t otherMaterial, QRgb otherColor) const
        {
            return {otherMaterial, otherColor, chain};
        }
    };

    /// Columns run round a shape and rows along it.
    struct Grid
    {
        int columns = 16;
        int rows = 12;
    };

    using Shape = std::function<QVector3D(float u, float v)>;
    using Path = std::function<Spline::Knot(float t)>;

    /// Makes every later shape twice while true: as given, and across x = 0 on the joints that `opposite`
    /// names.
    void setMirror(std::function<std::uint16_t(std::uint16_t)> opposite) { m_opposite = std::move(opposite); }

    /// u and v run from 0 to 1. The front is where u runs to the right and v upwards.
    void surface(const Brush &brush, Grid grid, const Shape &shape);
    void ellipsoid(const Brush &brush, Grid grid, QVector3D center, QVector3D radii,
                   QVector3D eulerDegrees = {});
    /// Sweeps a round section along a path, with its thickness along `thinAxis` scaled by `thinness`.
    void tube(const Brush &brush, Grid grid, const Path &path, QVector3D thinAxis = {0, 0, 1},
              float thinness = 1);
    void tube(const Brush &brush, Grid grid, const Spline &spline, QVector3D thinAxis = {0, 0, 1},
              float thinness = 1);
    /// Adds an ellipse round the y axis, with a section that is `section` thick and high.
    void ring(const Brush &brush, Grid grid, QVector3D center, QVector2D radii, QVector2D section,
              QVector3D eulerDegrees = {});

    std::vector<Primitive> take() { return std::move(m_primitives); }

private:
    void add(const Brush &brush, Grid grid, std::vector<Vertex> vertices, bool mirrored);

    std::vector<Primitive> m_primitives;
    std::function<std::uint16_t(std::uint16_t)> m_opposite;
};

/// Returns 0 up to `from` and 1 from `to` on, and is smooth between.
float ease(float from, float to, float value);

/// Blends two sRGB colours into a linear one.
QVector4D blend(QRgb from, QRgb to, float share);

/// Returns the point `turns` of the way round the y axis, from +z towards +x.
QVector3D around(float turns);

} // namespace viewfit
