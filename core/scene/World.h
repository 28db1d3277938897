#pragma once

#include "asset/model/ModelAsset.h"
#include "scene/Optimization.h"

#include <mutex>

namespace viewfit {

/// A rigid thing that a world has one copy of, or many. Its parts use the materials of the scene's figure.
struct Prop
{
    /// The full mesh, then ever coarser ones. Cells are in the prop's own units, and every joint is 0.
    std::vector<std::shared_ptr<const Mesh>> lods;
    Bounds bounds;
    /// The share of the draw distance within which it is drawn. Short of 1, it shrinks away.
    float reach = 1;
    float sway = 0;       ///< How far the wind leans it, for each unit of height.
    int batchedDraws = 0; ///< How many more its parts would take apart.
    std::int64_t strippedTriangles = 0;

    /// With no level but the full mesh.
    static Prop of(Mesh mesh);
    /// Adds those that are markedly lighter than the one before. Meant for a worker.
    void addLods(const Model &materials);
    /// Of the coarsest level that drops no detail larger than `cell`.
    std::size_t lodWithin(float cell) const;
};

/// One copy of a prop.
struct Placement
{
    Placement(const Prop &placed, const Affine &where, QVector4D color = {1, 1, 1, 1});

    const Prop *prop;
    Affine placement;
    QVector4D tint;
    Bounds bounds; ///< In the world, however it sways.
    float scale;   ///< Along its longest axis.
};

/// Copies that stand near one another, and so are culled and built together.
struct Sector
{
    int id = 0;
    std::vector<Placement> copies;
    Bounds bounds;
    std::vector<std::shared_ptr<const Prop>> own; ///< Props that no other sector has.
    std::vector<QVector3D> chimneys;

    void add(const Placement &copy);
};

using Sectors = std::vector<std::shared_ptr<const Sector>>;

/// A square grid of sectors, each made from sparse data when it is wanted. Any thread may ask.
class SectorSource
{
public:
    SectorSource(int across, float side, std::function<Sector(int column, int row)> build)
        : m_across(across),
          m_side(side),
          m_build(std::move(build)),
          m_alive(static_cast<std::size_t>(count()))
    {
    }

    int count() const { return m_across * m_across; }
    float side() const { return m_side; }
    /// The ids of those that come within `radius` of a point, seen from above. The nearest is first.
    std::vector<int> around(QVector3D point, float radius) const;
    float distanceTo(int id, QVector3D point) const;
    /// The same object for as long as anyone holds it, and otherwise null.
    std::shared_ptr<const Sector> find(int id) const;
    /// Builds it if need be.
    std::shared_ptr<const Sector> get(int id) const;

private:
    int m_across; ///< The grid is centred on the origin.
    float m_side;
    std::function<Sector(int, int)> m_build;
    mutable std::mutex m_mutex;
    mutable std::vector<std::weak_ptr<const Sector>> m_alive;
};

/// A scene that is too large for the floor: a level, a forest, a landscape. Immutable, and shared between
/// threads.
struct World
{
    std::vector<std::shared_ptr<const Prop>> props; ///< Those that sectors share.
    Sectors sectors;                                ///< With a source, those round the home view.
    std::unique_ptr<const SectorSource> source;     ///< Null where `sectors` is all there is.
    Bounds bounds;

    QRgb backdrop = 0x2b303a; ///< And so the fog.
    bool outdoors = false; ///< The sun is warm and the shade blue, and matte parts are lit at their vertices.
    float farSunlight = 1; ///< What reaches the ground on average, beyond the shadow square.
    bool opensWalking = false;
    bool animated = false;

    /// The height that the camera keeps to.
    std::function<float(float x, float z)> ground = [](float, float) { return 0.0F; };
    /// Adds what moves with time alone, such as smoke and rain, round a point and over these sectors.
    std::function<void(const Sectors &, QVector3D focus, double seconds, std::vector<Placement> &)> weather;
};

} // namespace viewfit
