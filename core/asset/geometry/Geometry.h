#pragma once

#include <QQuaternion>
#include <QVector3D>
#include <QVector4D>

#include <algorithm>
#include <array>
#include <limits>

namespace viewfit {

struct Transform
{
    QVector3D translation;
    QQuaternion rotation;
    QVector3D scale{1, 1, 1};
};

/// Holds the top three rows of a 4 × 4 matrix, laid out as in the pose texture.
struct Affine
{
    std::array<QVector4D, 3> rows{QVector4D(1, 0, 0, 0), QVector4D(0, 1, 0, 0), QVector4D(0, 0, 1, 0)};

    static Affine from(const Transform &transform);
    /// Reads sixteen values, column after column.
    static Affine fromColumns(const float *values);

    /// Loses any shear.
    Transform decomposed() const;
    QVector3D column(int index) const { return {rows[0][index], rows[1][index], rows[2][index]}; }
    float determinant() const;

    QVector3D map(QVector3D point) const { return mapVector(point) + column(3); }

    QVector3D mapVector(QVector3D vector) const
    {
        return column(0) * vector.x() + column(1) * vector.y() + column(2) * vector.z();
    }

    /// Returns the inverse transpose without the translation, or zero where there is no inverse.
    Affine forNormals() const;
    /// Returns zero where there is no inverse.
    Affine inverted() const;
    /// Applies the inverse transpose. The result has unit length.
    QVector3D mapNormal(QVector3D normal) const;

    friend Affine operator*(const Affine &a, const Affine &b)
    {
        Affine product;
        for (std::size_t i = 0; i < 3; ++i) {
            const QVector4D &row = a.rows[i];
            product.rows[i] =
                row.x() * b.rows[0] + row.y() * b.rows[1] + row.z() * b.rows[2] + QVector4D(0, 0, 0, row.w());
        }
        return product;
    }
};

/// Unlike QVector3D::normalized(), it also scales very short vectors, as a model in tiny units has. A
/// vector of zero gives +y.
QVector3D unitVector(QVector3D vector);

/// The box is aligned with the axes, and starts empty.
struct Bounds
{
    static constexpr float Far = std::numeric_limits<float>::infinity();

    QVector3D min{Far, Far, Far};
    QVector3D max{-Far, -Far, -Far};

    bool isEmpty() const { return min.x() > max.x(); }
    bool isFinite() const;
    QVector3D center() const { return (min + max) / 2; }
    QVector3D size() const { return max - min; }

    void add(QVector3D point);
    void add(const Bounds &other);
    Bounds grown(float margin) const;
    /// Returns the box round this one's transformed corners.
    Bounds mapped(const Affine &transform) const;
    /// Bits 0, 1 and 2 of the index choose the maximum of x, y and z.
    QVector3D corner(int index) const;

    QVector3D nearestTo(QVector3D point) const
    {
        return {std::clamp(point.x(), min.x(), max.x()), std::clamp(point.y(), min.y(), max.y()),
                std::clamp(point.z(), min.z(), max.z())};
    }

    /// Measures the distance as seen from above, ignoring height.
    float groundDistanceTo(QVector3D point) const
    {
        return ((nearestTo(point) - point) * QVector3D(1, 0, 1)).length();
    }
};

} // namespace viewfit
