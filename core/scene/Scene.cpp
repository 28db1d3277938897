#include "scene/Scene.h"

#include "scene/Floor.h"

namespace viewfit {

const Renderable &Scene::add(Renderable renderable)
{
    return *renderables.emplace_back(std::make_shared<const Renderable>(std::move(renderable)));
}

void Scene::add(Sector sector)
{
    bounds.add(sector.bounds);
    sectors.push_back(std::make_shared<const Sector>(std::move(sector)));
}

void Scene::addFloor()
{
    Sector sector;
    sector.add(Instance::rigid(*renderables.emplace_back(floorSlab()), {}));
    sectors.push_back(std::make_shared<const Sector>(std::move(sector)));
    hasFloor = true;
    allowRoaming(Floor::bounds());
}

void Scene::allowRoaming(const Bounds &over, float lowest)
{
    constexpr float Margin = 10;
    rig.room = over;
    rig.room.add(QVector3D());
    rig.room = rig.room.grown(Margin);
    rig.room.min.setY(lowest);
}

Scene emptyScene()
{
    Scene scene{.asset = std::make_shared<const ModelAsset>(),
                .shadowCenter = QVector3D(),
                .shadowRoom = Floor::bounds()};
    scene.environment.fog = Environment::Fog::UnderPerspective;
    scene.addFloor();
    return scene;
}

} // namespace viewfit
