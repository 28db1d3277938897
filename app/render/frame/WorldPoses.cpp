#include "render/frame/Poses.h"

#include <unordered_map>

namespace viewfit {
namespace {

/// Sorts the copies that one pass draws by prop and level.
class Muster
{
public:
    struct Member
    {
        const Placement *copy;
        float range; ///< Along the view.
    };

    struct Group
    {
        const Prop *prop;
        std::size_t level;
        std::vector<Member> members;
    };

    void add(const Placement &copy, float cell, float range)
    {
        const std::size_t level = copy.prop->lodWithin(cell / copy.scale);
        const auto [entry, isNew] = m_indices.try_emplace(copy.prop->lods[level].get(), groups.size());
        if (isNew)
            groups.push_back({copy.prop, level});
        groups[entry->second].members.push_back({&copy, range});
        ++count;
    }

    std::vector<Group> groups;
    int count = 0;

private:
    std::unordered_map<const Mesh *, std::size_t> m_indices;
};

/// It leans with a wind that runs over the ground in waves, and shrinks away at the end of its reach.
Affine livePlacement(const Placement &copy, const PoseRequest &request)
{
    const Prop &prop = *copy.prop;
    Affine placed = copy.placement;
    if (prop.sway > 0) {
        const QVector3D foot = placed.column(3);
        const double phase = 1.3 * request.cosmeticTime.count() + 0.21 * foot.x() + 0.13 * foot.z();
        const QVector4D height(placed.rows[1].toVector3D());
        placed.rows[0] += prop.sway * static_cast<float>(std::sin(phase)) * height;
        placed.rows[2] += prop.sway * static_cast<float>(std::sin(0.7 * phase) / 2) * height;
    }
    if (prop.reach < 1) {
        const float left =
            1 - copy.bounds.levelDistanceTo(request.focus) / (prop.reach * request.drawDistance);
        const float size = std::clamp(4 * left, 0.01F, 1.0F);
        placed = placed * Affine::from({.scale = {size, size, size}});
    }
    return placed;
}

class WorldPoser
{
public:
    WorldPoser(const Scene &scene, const PoseRequest &request)
        : m_scene(scene),
          m_request(request),
          m_view(request.camera),
          m_light(request.shadowWindow.view(), request.shadowWindow.rect()),
          m_eye(request.camera.eye()),
          m_toViewer(request.camera.view().rows[2].toVector3D())
    {
        // A shadow's shape follows its own texels and not the camera, so it does not change as one walks by.
        constexpr float CasterTexels = 1.5F;
        const bool full = request.rule.cell == 0 && request.rule.cellPerRange == 0;
        m_casterCell = full ? 0 : CasterTexels * request.shadowWindow.unitsPerTexel;
    }

    void add(const Sector &sector)
    {
        const auto copies = static_cast<int>(sector.copies.size());
        if (sector.bounds.isEmpty())
            return;
        if (sector.bounds.levelDistanceTo(m_request.focus) > m_request.drawDistance) {
            m_poses.savings.tooFar += copies;
            return;
        }
        const bool seen = !m_request.cull || m_view.mayShow(sector.bounds);
        const bool lit = !m_request.cull || m_light.mayShow(sector.bounds);
        for (const Placement &copy : sector.copies)
            add(copy, seen, lit);
    }

    /// The two say whether its sector may be in the view, and in the shadow window.
    void add(const Placement &copy, bool seen, bool lit)
    {
        const Prop &prop = *copy.prop;
        if (copy.bounds.levelDistanceTo(m_request.focus) > prop.reach * m_request.drawDistance) {
            ++m_poses.savings.tooFar;
            return;
        }
        if (seen && (!m_request.cull || m_view.mayShow(copy.bounds)))
            m_shown.add(copy, m_request.rule.cellAt(copy.bounds, m_eye),
                        -QVector3D::dotProduct(m_toViewer, copy.bounds.center()));
        else
            ++m_poses.culled;
        if (lit && (!m_request.cull || m_light.mayShow(copy.bounds)) && casts(prop))
            m_casters.add(copy, m_casterCell, 0);
    }

    Poses finish()
    {
        const ModelAsset &asset = *m_scene.asset;
        m_next = m_scene.copies.empty() ? 0 : (slotsOf(asset) + 1) / 2;
        m_poses.slotsPerCopy = 2;
        m_poses.firstWeightSlot = static_cast<int>(1 + asset.bones.size());
        m_poses.inView = m_shown.count + static_cast<int>(m_scene.copies.size());
        m_poses.posed = m_next + m_shown.count + m_casters.count;
        m_slots = m_poses.allocate();
        for (const Instance &copy : m_scene.copies) {
            Poser poser(asset, m_scene.clip);
            poseCopy(poser, asset, copy, m_request, m_slots);
            m_poses.batches.push_back({m_scene.mesh, 0, 1, 1});
        }

        // Near things first, so that what they hide is never shaded. The order owes nothing to what was
        // culled.
        const auto isBlended = [&](const Muster::Group &group) {
            return hasBlendedSubmeshes(asset, *group.prop->lods.front());
        };
        for (Muster::Group &group : m_shown.groups) {
            const float sign = isBlended(group) ? -1 : 1;
            std::ranges::stable_sort(group.members, {},
                                     [&](const Muster::Member &member) { return sign * member.range; });
        }
        std::ranges::sort(m_shown.groups, {}, [&](const Muster::Group &group) {
            const Bounds &box = group.prop->bounds;
            const bool large = box.size().length() > 16;
            return std::tuple(large,
                              large ? box.levelDistanceTo(m_request.focus)
                                    : group.prop->lods[group.level]->cell.value_or(0),
                              box.min.x(), box.min.y(), box.min.z(),
                              group.prop->lods[group.level]->submeshes.front().material);
        });
        for (const Muster::Group &group : m_shown.groups)
            write(group, true);
        for (const Muster::Group &group : m_casters.groups)
            write(group, false);
        return std::move(m_poses);
    }

private:
    bool casts(const Prop &prop) const
    {
        return std::ranges::any_of(prop.lods.front()->submeshes, [&](const Submesh &submesh) {
            return m_scene.asset->model.materials[submesh.material].castsShadow;
        });
    }

    void write(const Muster::Group &group, bool shown)
    {
        const Prop &prop = *group.prop;
        const auto &mesh = prop.lods[group.level];
        const auto count = static_cast<int>(group.members.size());
        // What the weather makes lasts for one frame, so it cannot have buffers of its own.
        const auto identityOf = [&](int index) -> const void * {
            const Placement *copy = group.members[static_cast<std::size_t>(index)].copy;
            return casts(prop) ? copy : nullptr;
        };
        m_poses.add(
            {mesh, m_next, shown ? count : 0, shown ? 0 : count, m_scene.world->outdoors || mesh->cell},
            m_scene, identityOf);
        for (const Muster::Member &member : group.members) {
            Affine *slot = m_slots + std::ptrdiff_t{2} * m_next++;
            slot[0].rows[0] = member.copy->tint;
            slot[1] = livePlacement(*member.copy, m_request);
        }
        if (shown) {
            m_poses.savings.lodTriangles += count * (prop.lods.front()->triangles() - mesh->triangles());
            m_poses.savings.batchedDraws += prop.batchedDraws;
            m_poses.savings.strippedTriangles += count * prop.strippedTriangles;
        }
    }

    const Scene &m_scene;
    const PoseRequest &m_request;
    Frustum m_view;
    Frustum m_light;
    QVector3D m_eye;
    QVector3D m_toViewer;
    float m_casterCell = 0;
    Muster m_shown;
    Muster m_casters;
    Poses m_poses;
    Affine *m_slots = nullptr;
    int m_next = 0;
};

} // namespace

Poses poseWorld(const Scene &scene, const Sectors &sectors, const PoseRequest &request)
{
    WorldPoser poser(scene, request);
    for (const auto &sector : sectors)
        poser.add(*sector);
    std::vector<Placement> particles;
    if (scene.world->weather)
        scene.world->weather(sectors, request.focus, request.cosmeticTime.count(), particles);
    for (const Placement &particle : particles)
        poser.add(particle, true, false);
    return poser.finish();
}

} // namespace viewfit
