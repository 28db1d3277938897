#include "samples/Sculptor.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace viewfit {
namespace {

void bind(Vertex &vertex, const std::vector<Sculptor::Bond> &chain)
{
    vertex.joints.fill(chain.front().joint);
    for (std::size_t i = 1; i < chain.size(); ++i) {
        const QVector3D link = chain[i].position - chain[i - 1].position;
        const float along =
            QVector3D::dotProduct(vertex.position - chain[i - 1].position, link) / link.lengthSquared();
        if (along <= 0)
            return;
        const float share = ease(0, 1, along);
        vertex.weights = {};
        vertex.addInfluence(chain[i - 1].joint, 1 - share);
        vertex.addInfluence(chain[i].joint, share);
    }
}

/// Rounds away the last bits, so that a shape's seam and poles close exactly.
QVector3D snapped(QVector3D point)
{
    constexpr float Steps = 8192;
    return QVector3D(std::round(point.x() * Steps) + 0.0F, std::round(point.y() * Steps) + 0.0F,
                     std::round(point.z() * Steps) + 0.0F)
           / Steps;
}

} // namespace

float ease(float from, float to, float value)
{
    const float t = std::clamp((value - from) / (to - from), 0.0F, 1.0F);
    return t * t * (3 - 2 * t);
}

QVector4D blend(QRgb from, QRgb to, float share)
{
    return linearColor(from) * (1 - share) + linearColor(to) * share;
}

QVector3D around(float turns)
{
    const float angle = 2 * std::numbers::pi_v<float> * (turns - std::floor(turns));
    return {std::sin(angle), 0, std::cos(angle)};
}

Spline::Knot Spline::at(float t) const
{
    const int last = static_cast<int>(m_knots.size()) - 1;
    const int span = std::clamp(static_cast<int>(t * static_cast<float>(last)), 0, last - 1);
    const float s = t * static_cast<float>(last) - static_cast<float>(span);
    const auto knot = [&](int index) {
        const Knot &found = m_knots[static_cast<std::size_t>(std::clamp(index, 0, last))];
        return QVector4D(found.position, found.radius);
    };
    // The curve is a Catmull-Rom spline.
    const QVector4D a = knot(span - 1);
    const QVector4D b = knot(span);
    const QVector4D c = knot(span + 1);
    const QVector4D d = knot(span + 2);
    const QVector4D point = b + s / 2 * (c - a + s * (2 * a - 5 * b + 4 * c - d + s * (3 * (b - c) + d - a)));
    return {point.toVector3D(), std::max(0.0F, point.w())};
}

void Sculptor::surface(const Brush &brush, Grid grid, const Shape &shape)
{
    constexpr float Step = 0.004F;
    const bool closed = snapped(shape(0, 0.5F)) == snapped(shape(1, 0.5F));
    std::vector<Vertex> vertices;
    for (int row = 0; row <= grid.rows; ++row) {
        for (int column = 0; column <= grid.columns; ++column) {
            const float u = static_cast<float>(closed ? column % grid.columns : column)
                            / static_cast<float>(grid.columns);
            const float v = static_cast<float>(row) / static_cast<float>(grid.rows);
            // A pole has no direction of its own, so its normal comes from just beside it.
            const float inner = std::clamp(v, 2 * Step, 1 - 2 * Step);
            Vertex vertex{.position = snapped(shape(u, v)),
                          .normal = unitVector(
                              QVector3D::crossProduct(shape(u + Step, inner) - shape(u - Step, inner),
                                                      shape(u, inner + Step) - shape(u, inner - Step)))};
            vertex.color =
                PackedColor::from(brush.pattern ? brush.pattern(vertex.position) : linearColor(brush.color));
            bind(vertex, brush.chain);
            vertices.push_back(vertex);
        }
    }
    add(brush, grid, vertices, false);
    if (m_opposite)
        add(brush, grid, std::move(vertices), true);
}

void Sculptor::add(const Brush &brush, Grid grid, std::vector<Vertex> vertices, bool mirrored)
{
    m_primitives.resize(std::max(m_primitives.size(), brush.material + 1));
    Primitive &primitive = m_primitives[brush.material];
    primitive.material = brush.material;

    const auto base = static_cast<std::uint32_t>(primitive.vertices.size());
    const auto triangle = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        if (vertices[a].position != vertices[b].position && vertices[b].position != vertices[c].position
            && vertices[c].position != vertices[a].position)
            primitive.indices.insert(primitive.indices.end(),
                                     {base + a, base + (mirrored ? c : b), base + (mirrored ? b : c)});
    };
    const auto stride = static_cast<std::uint32_t>(grid.columns + 1);
    for (std::uint32_t corner = 0; corner + stride < vertices.size(); ++corner) {
        if (corner % stride != stride - 1) {
            triangle(corner, corner + 1, corner + stride + 1);
            triangle(corner, corner + stride + 1, corner + stride);
        }
    }
    for (Vertex &vertex : vertices) {
        if (mirrored) {
            vertex.position *= QVector3D(-1, 1, 1);
            vertex.normal *= QVector3D(-1, 1, 1);
            std::ranges::transform(vertex.joints, vertex.joints.begin(), m_opposite);
        }
        primitive.vertices.push_back(vertex);
    }
}

void Sculptor::ellipsoid(const Brush &brush, Grid grid, QVector3D center, QVector3D radii,
                         QVector3D eulerDegrees)
{
    const Affine place = Affine::from({center, QQuaternion::fromEulerAngles(eulerDegrees), radii});
    surface(brush, grid, [&](float u, float v) {
        const QVector3D meridian = around(v / 2);
        return place.map(around(u) * meridian.x() - QVector3D(0, meridian.z(), 0));
    });
}

void Sculptor::tube(const Brush &brush, Grid grid, const Path &path, QVector3D thinAxis, float thinness)
{
    surface(brush, grid, [&](float u, float v) {
        constexpr float Step = 0.01F;
        const QVector3D along =
            path(std::min(v + Step, 1.0F)).position - path(std::max(v - Step, 0.0F)).position;
        const QVector3D wide = unitVector(QVector3D::crossProduct(along, thinAxis));
        const QVector3D thin = unitVector(QVector3D::crossProduct(wide, along));
        const auto [center, radius] = path(v);
        return center + radius * (wide * around(u).x() + thinness * thin * around(u).z());
    });
}

void Sculptor::tube(const Brush &brush, Grid grid, const Spline &spline, QVector3D thinAxis, float thinness)
{
    tube(brush, grid, [&](float t) { return spline.at(t); }, thinAxis, thinness);
}

void Sculptor::ring(const Brush &brush, Grid grid, QVector3D center, QVector2D radii, QVector2D section,
                    QVector3D eulerDegrees)
{
    const Affine place = Affine::from({center, QQuaternion::fromEulerAngles(eulerDegrees)});
    surface(brush, grid, [&](float u, float v) {
        const QVector3D profile = around(v);
        const float out = -profile.z() * section.x();
        return place.map(around(u) * QVector3D(radii.x() + out, 0, radii.y() + out)
                         - QVector3D(0, profile.x() * section.y(), 0));
    });
}

} // namespace viewfit
