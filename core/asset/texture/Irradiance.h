#pragma once

#include <QVector3D>

#include <array>
#include <span>

namespace viewfit {

/// Says what colour a white, matte surface shows in an environment, whichever way it faces. It takes a shader
/// no texture. Spherical harmonics alone would let a strong sun shine round the back, so the brightest
/// direction has a term of its own.
struct Irradiance
{
    /// Holds the light from one direction. The solid angles of a whole sphere's samples sum to 4π.
    struct Sample
    {
        QVector3D direction;
        QVector3D light;
        float solidAngle = 0;
    };

    /// These are the colours of 1, x, y, z, xy, yz, zx, x² - y² and 3z² - 1. environment.glsl has the same.
    std::array<QVector3D, 9> harmonics;
    QVector3D toPeak{0, 1, 0};
    QVector3D peak; ///< It is the colour of the cosine towards `toPeak`.

    static Irradiance of(std::span<const Sample> sphere);

    QVector3D at(QVector3D normal) const;
};

} // namespace viewfit
