#include "scene/streaming/SectorView.h"

namespace viewfit {

SectorView SectorView::of(const Scene &scene, QVector3D focus, float drawDistance, std::vector<int> missing)
{
    SectorView view{.missing = std::move(missing)};
    const SectorSource *source = scene.source.get();
    if (!source)
        return {scene.sectors};
    for (const int id : source->around(focus, drawDistance + Overhang)) {
        if (std::ranges::find(view.missing, id) == view.missing.end())
            view.held.push_back(source->get(id));
    }
    view.drawn = view.held;
    std::ranges::sort(view.drawn, {}, &Sector::id);
    return view;
}

} // namespace viewfit
