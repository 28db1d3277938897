#pragma once

#include "asset/model/SourceFiles.h"
#include "asset/texture/Irradiance.h"

#include <QFloat16>
#include <QSize>
#include <QVector3D>

#include <array>
#include <vector>

namespace viewfit {

/// Holds linear light from every direction, as an equirectangular picture. Its top row is straight up, and
/// its middle looks along +x.
struct Panorama
{
    QSize size;
    std::vector<QVector3D> texels;

    /// Returns the light from a unit direction, filtered between texels.
    QVector3D at(QVector3D direction) const;
    Panorama halved() const;
};

/// Holds the light of a panorama as surfaces of every roughness reflect it. Texels are RGBA half floats.
struct EnvironmentMap
{
    static constexpr int Side = 256;
    /// This mip level is for a roughness of 1. environment.glsl has the same.
    static constexpr int RoughestLevel = 5;
    static constexpr int LargestPanorama = 4096; ///< A wider one is reduced to be shown as the background.

    using Texels = std::vector<qfloat16>;

    QString name;
    SourceFiles sources;
    QString hash;
    /// Each mip level of the cube has its faces in the order +x, -x, +y, -y, +z, -z.
    std::vector<std::array<Texels, 6>> levels;
    QSize panoramaSize;
    Texels panorama;
    Irradiance irradiance;

    /// Blurs by GGX lobes. Call it on a worker.
    static EnvironmentMap prefilter(Panorama source);
    static std::int64_t cubeBytes() { return std::int64_t{6} * 8 * Side * Side * 4 / 3; }
};

} // namespace viewfit
