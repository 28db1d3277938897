#pragma once

#include "asset/model/ModelAsset.h"
#include "scene/lighting/Environment.h"

#include <rhi/qrhi.h>

namespace viewfit {

/// Says what mesh.frag is compiled with, so that a material pays only for what it and its scene use.
struct MeshVariant
{
    /// mesh.frag explains each, under the name that `defines()` gives it.
    enum Feature : std::uint8_t {
        AllFeatures,
        Clearcoat,
        Sheen,
        Transmission,
        Dispersion,
        Iridescence,
        Anisotropy,
        Fades,
        TintsHighlights,
        SceneLights,
        Sun,
        Punctual,
        ManyLights,
        EnvironmentLight
    };

    std::uint32_t features = 0; ///< It has a bit for each Feature.
    std::uint32_t maps = 0;     ///< It has a bit for each slot that has a map, but for the base colour's.

    static MeshVariant of(const ModelAsset &asset, const Submesh &submesh);
    MeshVariant litBy(const Environment &environment) const;

    bool has(Feature feature) const { return (features >> feature & 1U) != 0; }
    /// The plainest comes with the program. Any other is compiled on first use, and then kept. Throws
    /// RenderError.
    QShader fragmentShader(QRhi::Implementation backend) const;

    auto operator<=>(const MeshVariant &) const = default;

private:
    void set(Feature feature, bool on) { features |= (on ? 1U : 0U) << feature; }
    QByteArray defines() const;
};

} // namespace viewfit
