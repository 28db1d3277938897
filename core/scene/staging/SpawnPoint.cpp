#include "scene/staging/SpawnPoint.h"

#include "asset/model/Poser.h"

namespace viewfit {

QVector3D spawnPointOf(const ModelAsset &asset, const Affine &upright)
{
    struct Storey
    {
        float area = 0;
        float offset = Bounds::Far; ///< The offset counts from the middle.
        QVector3D nearest;
    };
    const Mesh &mesh = *asset.mesh;
    const Bounds whole = asset.restBounds.mapped(upright);
    std::vector<Affine> bones(asset.bones.size());
    Poser(asset, nullptr).pose(upright, 0, 0, bones);

    std::map<float, Storey> storeys; // The key is the height in whole metres.
    for (const Submesh &submesh : mesh.submeshes) {
        const auto indices = mesh.indicesOf(submesh);
        for (std::size_t first = 0; submesh.topology == Topology::Triangles && first < indices.size();
             first += 3) {
            const auto corner = [&](std::size_t i) {
                return skinnedPosition(mesh.vertices[indices[first + i]], bones);
            };
            const std::array corners{corner(0), corner(1), corner(2)};
            const QVector3D facing =
                QVector3D::crossProduct(corners[1] - corners[0], corners[2] - corners[0]);
            if (constexpr float Walkable = 0.7F; facing.y() > Walkable * facing.length()) {
                Bounds box;
                std::ranges::for_each(corners, [&](QVector3D point) { box.add(point); });
                Storey &storey = storeys[std::round(box.center().y())];
                storey.area += facing.y();
                if (const float offset = box.groundDistanceTo(whole.center()); offset < storey.offset)
                    storey = {storey.area, offset, box.nearestTo(whole.center())};
            }
        }
    }

    float widest = 0;
    for (const auto &[height, storey] : storeys)
        widest = std::max(widest, storey.area);
    for (const auto &[height, storey] : storeys) {
        if (2 * storey.area >= widest)
            return storey.nearest;
    }
    return {whole.center().x(), whole.min.y(), whole.center().z()};
}

} // namespace viewfit
