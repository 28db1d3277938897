#pragma once

#include "scene/World.h"

namespace viewfit {

struct SceneOptions
{
    static constexpr int DefaultCrowd = 32;
    static constexpr int MaxCrowd = 2000;

    /// With neither this nor closeUp, a skinned model is a crowd and any other a close-up.
    std::optional<int> crowd;
    bool closeUp = false;
    QString clip; ///< Empty takes a clip named idle, else the first.
    double subjectHeight = 3.016;
    bool realSize = false;    ///< A metre is a world unit. Otherwise it is fitted to the subject's height.
    std::optional<UpAxis> up; ///< Overrides the model's.
    QStringList hidden;       ///< Names of pieces.
    /// It is a place to move through, at its real size and with no floor. This goes before a crowd or a
    /// close-up.
    bool level = false;
    DisabledOptimizations without;

    bool showsWorld(const ModelAsset &asset) const { return level || asset.makeWorld; }
    bool showsCloseUp(const ModelAsset &asset) const
    {
        return !showsWorld(asset) && (closeUp || (!crowd && !asset.skinned));
    }
    /// Without the clip and the pieces that this figure lacks.
    SceneOptions suitedTo(const ModelAsset &asset) const;

    bool operator==(const SceneOptions &) const = default;
};

/// One figure of a crowd.
struct Instance
{
    Affine placement; ///< From the file's units to the world.
    Bounds bounds;    ///< In the world, over the whole clip.
    double phaseSeconds = 0;
    QVector4D tint{1, 1, 1, 1};
};

/// Copies of a figure standing on the floor, or a world and one copy of what is animated in it. Immutable,
/// and shared between threads.
struct Scene
{
    std::shared_ptr<const ModelAsset> asset;
    SceneOptions options;
    std::shared_ptr<const Mesh> mesh; ///< The figure's, less its hidden pieces.
    const Clip *clip = nullptr;       ///< One of the figure's, or none.
    bool closeUp = false;
    float scale = 1; ///< World units per unit of the file.
    std::vector<Instance> copies;
    Bounds bounds;   ///< Of every copy, over the whole clip.
    QVector3D focus; ///< What the camera opens on.
    /// A close-up's subject as the home view shows it, in world units.
    QSizeF subjectSpan;
    std::shared_ptr<const World> world; ///< Null where there is a floor.

    bool isEmpty() const { return copies.empty() && !world; }
    bool isAnimated() const { return (clip && clip->seconds > 0) || (world && world->animated); }
};

/// Throws ModelError if the figure has nothing to draw, or no clip or piece of a name given. What it can, it
/// shares with `before`.
Scene composeScene(std::shared_ptr<const ModelAsset> asset, const SceneOptions &options,
                   const Scene *before = nullptr);

/// The floor alone.
Scene emptyScene();

} // namespace viewfit
