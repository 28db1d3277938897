#pragma once

#include "asset/model/ModelAsset.h"

namespace viewfit {

/// How the solid triangles of a mesh hang together. No pose can open a gap between two neighbours, so a run
/// of them hides whatever is behind it, however small each is.
struct Patchwork
{
    static constexpr std::uint32_t Nobody = ~0U;

    struct Corner
    {
        QVector3D position;
        std::array<std::uint16_t, 4> joints{};
        std::array<float, 4> weights{};
    };

    /// Its corners and neighbours count from the start of its shell's.
    struct Face
    {
        std::uint32_t firstIndex = 0; ///< In the mesh.
        std::array<std::uint32_t, 3> corners{};
        std::array<std::uint32_t, 3> neighbours{}; ///< Across the edge that starts at each corner, or Nobody.
    };

    /// Faces of one part that are connected by their edges.
    struct Shell
    {
        std::vector<Corner> corners;
        std::vector<Face> faces;
        bool sealed = false;
        bool doubleSided = false;
        /// For each joint that moves any of its corners, the box round those.
        std::vector<std::pair<std::uint16_t, Bounds>> reaches;

        /// A box that holds it in this pose, found without posing it.
        Bounds posedBounds(std::span<const Affine> bones) const;
    };

    std::vector<Shell> shells;

    /// Whether a part's triangles are among these: neither sight nor light passes them, and bones alone move
    /// them.
    static bool takes(const ModelAsset &asset, const Submesh &submesh);
};

Patchwork patchworkOf(const ModelAsset &asset, const Mesh &mesh);

} // namespace viewfit
