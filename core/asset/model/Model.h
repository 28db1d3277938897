#pragma once

#include "asset/geometry/Mesh.h"
#include "asset/model/Material.h"
#include "asset/model/ModelError.h"
#include "formats/documents/SceneDescription.h"

#include <QStringList>

namespace viewfit {

struct Node
{
    QString name;
    std::optional<std::size_t> parent; ///< Always an earlier node.
    Transform rest;
    std::optional<std::size_t> mesh;
    std::optional<std::size_t> skin;
    std::vector<float> weights;    ///< Of its mesh's morph targets, at rest. One that is left out is 0.
    std::vector<Affine> instances; ///< If there are any, its mesh is drawn once at each.
    QVector3D residue;             ///< What rounding to float took from the translation.
};

struct Joint
{
    std::size_t node = 0;
    Affine inverseBind;
};

struct Channel
{
    enum class Path : std::uint8_t { Translation, Rotation, Scale, Weight };
    enum class Interpolation : std::uint8_t { Linear, Step, Cubic };

    std::size_t node = 0;
    Path path = Path::Translation;
    Interpolation interpolation = Interpolation::Linear;
    std::vector<float> seconds; ///< Ascending, and not empty.
    /// One a key; for Cubic three: the tangent in, the value, the tangent out.
    std::vector<QVector4D> values;
    std::size_t target = 0; ///< For Weight, which of the morph targets. The weight is in x.
};

struct Clip
{
    QString name;
    float seconds = 0;
    std::vector<Channel> channels;
};

inline std::span<const Channel> channelsOf(const Clip *clip)
{
    return clip ? clip->channels : std::span<const Channel>();
}

/// A model as its file describes it, in the file's units. Every index in it is in range.
struct Model
{
    std::vector<Node> nodes;
    std::vector<std::vector<Primitive>> meshes;
    std::vector<std::vector<Joint>> skins;
    std::vector<Material> materials;
    std::vector<Texture> textures;
    std::vector<Clip> clips;
    std::vector<QVector4D> tints; ///< Dealt out to the copies of a crowd in turn.
    QStringList warnings;
    QStringList errors; ///< The warnings that tell of a missing or damaged file.
    UpAxis up = UpAxis::Y;
    float metresPerUnit = 1;
};

} // namespace viewfit
