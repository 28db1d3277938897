#include "jobs/scene/SceneCosts.h"

#include <set>

namespace viewfit {

namespace {

/// Shares the bytes of meshes and textures out among those who use them.
class MemoryShares
{
public:
    void add(const void *resource, std::int64_t bytes, Cost &user)
    {
        auto &[size, users] = m_resources[resource];
        size = bytes;
        users.insert(&user);
    }

    void settle() const
    {
        for (const auto &[resource, use] : m_resources) {
            for (Cost *user : use.second)
                user->bytes += use.first / std::ssize(use.second);
        }
    }

private:
    std::map<const void *, std::pair<std::int64_t, std::set<Cost *>>> m_resources;
};

} // namespace

SceneCosts SceneCosts::of(const StageFrame &frame)
{
    SceneCosts costs{.cast = std::vector<Cost>(frame.scene->cast.size())};
    std::map<const void *, std::size_t> placeOfTexture;
    for (const ModelAsset *asset : frame.scene->models()) {
        for (const Texture &texture : asset->model.textures) {
            if (placeOfTexture.try_emplace(texture.bitmap.identity(), costs.textures.size()).second)
                costs.textures.push_back({texture.bitmap});
        }
    }

    MemoryShares memory;
    std::set<std::tuple<const Cost *, const Renderable *, const Submesh *>> draws;
    for (const auto &[renderable, mesh, member, authoredDraws] : frame.drawList.shown) {
        Cost &owner = member ? costs.cast[*member] : costs.level;
        memory.add(mesh, mesh->bytes(), owner);
        owner.authoredDraws += authoredDraws;
        for (const Submesh &submesh : mesh->submeshes) {
            const auto count = [&](Cost &cost) {
                cost.triangles += submesh.topology == Topology::Triangles ? submesh.indexCount / 3 : 0;
                cost.draws += draws.emplace(&cost, renderable, &submesh).second ? 1 : 0;
            };
            count(owner);
            std::set<std::size_t> used;
            for (const auto &map : renderable->materialOf(submesh).maps) {
                if (map)
                    used.insert(
                        placeOfTexture.at(renderable->asset->model.textures[map->texture].bitmap.identity()));
            }
            for (const std::size_t place : used) {
                auto &[bitmap, cost] = costs.textures[place];
                count(cost);
                cost.bytes = bitmap.deviceBytes(frame.framing.droppedMipsOf(*frame.scene, bitmap));
                memory.add(bitmap.identity(), cost.bytes, owner);
            }
        }
    }
    memory.settle();

    costs.level.authoredDraws = frame.drawList.authoredDraws;
    for (const Cost &member : costs.cast)
        costs.level.authoredDraws -= member.authoredDraws;
    for (const DrawItem &item : frame.drawList.shadow) {
        costs.shadow.triangles += item.count * item.mesh->triangles();
        ++costs.shadow.draws;
    }
    return costs;
}

} // namespace viewfit
