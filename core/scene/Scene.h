#pragma once

#include "planner/run/ViewState.h"
#include "scene/streaming/Sector.h"

namespace viewfit {

/// Says what surrounds a scene and lights it.
struct Environment
{
    enum class Fog : std::uint8_t { Never, UnderPerspective, Always };

    QRgb backdrop = 0x2b303a;    ///< The fog has this colour too.
    Fog fog = Fog::Always;       ///< The draw distance applies only with it.
    QVector3D sunColor{1, 1, 1}; ///< These two are linear factors.
    QVector3D skyColor{1, 1, 1};
    float farSunlight = 1; ///< This much reaches the ground on average, beyond the shadow square.
};

/// Says where the camera starts in a scene, and how it moves.
struct CameraRig
{
    CameraKind home = CameraKind::Orthographic;
    QVector3D focus;
    /// If this is set, the home view frames this many world units, and not those of the policy.
    std::optional<QSizeF> subjectSpan;
    /// A walker starts this far back from the focus, as a share of an orbiting camera's distance.
    float walkerSetback = 0;
    Bounds room; ///< The pan stays within it.
    bool pansOverGround = false;
    /// Returns the height that the camera keeps to.
    std::function<float(float x, float z)> ground = [](float, float) { return 0.0F; };
};

/// This is all that there is to draw, as flat lists. A crowd, a close-up, a level and the built-in worlds are
/// ways to make one, and nothing that reads it can tell which it was. It is immutable once made, and shared
/// between threads.
struct Scene
{
    SceneDescription description;
    SceneDescription resolved; ///< It is the description with the defaults filled in.
    std::shared_ptr<const ModelAsset>
        asset;                  ///< The description names this one. A renderable may use any other.
    const Clip *clip = nullptr; ///< It is one of that asset's, or null.
    float scale = 1;            ///< This many world units make one of that asset's.
    QString summary;            ///< It says in a few words how much there is.

    std::vector<std::shared_ptr<const Renderable>>
        renderables;                            ///< Any sector may use these. There is at least one.
    Sectors sectors;                            ///< With a source, these are the ones round the home view.
    std::shared_ptr<const SectorSource> source; ///< It is null where `sectors` is all there is.
    /// Adds what moves with time alone, such as smoke and rain, round a point and over these sectors.
    std::function<void(const Sectors &, QVector3D focus, double seconds, std::vector<Instance> &)> particles;
    bool hasFloor = false;
    bool animated = false;

    Bounds bounds; ///< They hold all but the floor, however it moves.
    Environment environment;
    CameraRig rig;
    /// If this is set, the shadow square lies round it. Otherwise the square follows the camera.
    std::optional<QVector3D> shadowCenter;
    /// The shadow map's depth takes this in as well as the bounds, so that it need not change with them.
    Bounds shadowRoom;

    bool isEmpty() const { return asset->name.isEmpty() && bounds.isEmpty(); }
    bool uses(Optimization optimization) const { return !description.without.has(optimization); }
    /// Two scenes with the same key draw from the same meshes.
    const std::shared_ptr<const Mesh> &geometryKey() const { return renderables.front()->lods.front(); }

    const Renderable &add(Renderable renderable);
    void add(Sector sector);
    /// Lays the floor, and keeps the camera over it. Call it last.
    void addFloor();
    /// Lets the camera roam over the bounds, from `lowest` up.
    void allowRoaming(const Bounds &over, float lowest = -1);
};

/// Returns the floor alone.
Scene emptyScene();

} // namespace viewfit
