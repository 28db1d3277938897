#pragma once

#include "asset/model/Poser.h"

// What a figure would show, without drawing it.
namespace viewfit::test {

inline const Material &materialOf(const ModelAsset &asset, std::size_t part = 0)
{
    return asset.model.materials.at(asset.mesh->submeshes.at(part).material);
}

/// The first corner of each triangle, line or point.
inline std::vector<Vertex> firstCorners(const ModelAsset &asset)
{
    std::vector<Vertex> corners;
    for (const Submesh &part : asset.mesh->submeshes) {
        const auto indices = asset.mesh->indicesOf(part);
        for (std::size_t i = 0; i < indices.size(); i += cornersOf(part.topology))
            corners.push_back(asset.mesh->vertices[indices[i]]);
    }
    return corners;
}

/// Of each of those, as "r", "g", "b", or "w" for one that has all three.
inline QString colorsOf(const ModelAsset &asset)
{
    QString letters;
    for (const Vertex &corner : firstCorners(asset)) {
        const auto [red, green, blue, alpha] = corner.color.bytes;
        letters += red > 128 && green > 128 ? 'w'
                   : red > 128              ? 'r'
                   : green > 128            ? 'g'
                   : blue > 128             ? 'b'
                                            : '?';
    }
    return letters;
}

/// At a time in its first clip.
inline Bounds boundsAt(const ModelAsset &asset, double seconds)
{
    std::vector<Affine> bones(asset.bones.size());
    Poser(asset, &asset.model.clips.at(0)).pose({}, seconds, seconds, bones);
    Bounds bounds;
    for (const Vertex &vertex : asset.mesh->vertices)
        bounds.add(skinnedPosition(vertex, bones));
    return bounds;
}

/// Where the base colour's map is read for a file's own UV, with v running up the picture.
inline QVector3D mappedUv(const Material &material, QVector2D uv)
{
    const QVector2D place =
        material.maps[Material::BaseColor].value_or(Map{}).place({QVector2D(uv.x(), 1 - uv.y())});
    return {place.x(), 1 - place.y(), 0};
}

inline QString partsOf(const ModelAsset &asset)
{
    QStringList names;
    for (const NodeMesh &nodeMesh : asset.nodeMeshes)
        names << nodeMesh.name;
    return names.join(", ");
}

} // namespace viewfit::test
