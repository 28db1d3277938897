#include "asset/geometry/Geometry.h"

#include <QGenericMatrix>

#include <algorithm>
#include <cmath>

namespace viewfit {

Affine Affine::from(const Transform &transform)
{
    const QMatrix3x3 rotation = transform.rotation.toRotationMatrix();
    Affine affine;
    for (int i = 0; i < 3; ++i) {
        const QVector3D row(rotation(i, 0), rotation(i, 1), rotation(i, 2));
        affine.rows[static_cast<std::size_t>(i)] = {row * transform.scale, transform.translation[i]};
    }
    return affine;
}

Affine Affine::fromColumns(const float *values)
{
    Affine affine;
    for (std::size_t i = 0; i < 3; ++i)
        affine.rows[i] = {values[i], values[4 + i], values[8 + i], values[12 + i]};
    return affine;
}

Transform Affine::decomposed() const
{
    const float mirror = determinant() < 0 ? -1 : 1;
    std::array axes{column(0) * mirror, column(1), column(2)};
    const QVector3D scale(axes[0].length() * mirror, axes[1].length(), axes[2].length());
    // An axis scaled to nothing still has a direction: across the other two.
    for (std::size_t i = 0; i < 3; ++i)
        axes[i] = unitVector(axes[i].isNull() ? QVector3D::crossProduct(axes[(i + 1) % 3], axes[(i + 2) % 3])
                                              : axes[i]);
    return {column(3), QQuaternion::fromAxes(axes[0], axes[1], axes[2]).normalized(), scale};
}

float Affine::determinant() const
{
    return QVector3D::dotProduct(column(0), QVector3D::crossProduct(column(1), column(2)));
}

Affine Affine::forNormals() const
{
    const float inverse = 1 / determinant();
    Affine result;
    for (std::size_t i = 0; i < 3; ++i) {
        const QVector3D across =
            QVector3D::crossProduct(rows[(i + 1) % 3].toVector3D(), rows[(i + 2) % 3].toVector3D());
        result.rows[i] = std::isfinite(inverse) ? QVector4D(across * inverse) : QVector4D();
    }
    return result;
}

Affine Affine::inverted() const
{
    const Affine transposed = forNormals();
    Affine inverse;
    for (int i = 0; i < 3; ++i) {
        const QVector3D row = transposed.column(i);
        inverse.rows[static_cast<std::size_t>(i)] = QVector4D(row, -QVector3D::dotProduct(row, column(3)));
    }
    return inverse;
}

QVector3D Affine::mapNormal(QVector3D normal) const
{
    const QVector3D mapped = normal.x() * QVector3D::crossProduct(column(1), column(2))
                             + normal.y() * QVector3D::crossProduct(column(2), column(0))
                             + normal.z() * QVector3D::crossProduct(column(0), column(1));
    return unitVector(determinant() < 0 ? -mapped : mapped);
}

QVector3D unitVector(QVector3D vector)
{
    const float length = vector.length();
    return length > 0 && std::isfinite(length) ? vector / length : QVector3D(0, 1, 0);
}

bool Bounds::isFinite() const
{
    return std::isfinite(size().lengthSquared());
}

void Bounds::add(QVector3D point)
{
    for (int axis = 0; axis < 3; ++axis) {
        min[axis] = std::min(min[axis], point[axis]);
        max[axis] = std::max(max[axis], point[axis]);
    }
}

void Bounds::add(const Bounds &other)
{
    if (!other.isEmpty()) {
        add(other.min);
        add(other.max);
    }
}

Bounds Bounds::grown(float margin) const
{
    const QVector3D step(margin, margin, margin);
    return {min - step, max + step};
}

Bounds Bounds::mapped(const Affine &transform) const
{
    if (isEmpty())
        return {};
    const QVector3D half = size() / 2;
    QVector3D reach;
    for (int axis = 0; axis < 3; ++axis) {
        const QVector3D edge = transform.column(axis) * half[axis];
        reach += QVector3D(std::abs(edge.x()), std::abs(edge.y()), std::abs(edge.z()));
    }
    const QVector3D middle = transform.map(center());
    return {middle - reach, middle + reach};
}

QVector3D Bounds::corner(int index) const
{
    return {(index & 1 ? max : min).x(), (index & 2 ? max : min).y(), (index & 4 ? max : min).z()};
}

} // namespace viewfit
