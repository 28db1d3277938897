#include "jobs/scene/Viewpoints.h"

#include "planner/policy/Format.h"
#include "scene/staging/Names.h"

#include <set>

namespace viewfit {

using namespace Qt::StringLiterals;

const StagedShot &shotNamed(const Scene &scene, const QString &name)
{
    return scene.shots[requireName(scene.asset->name, u"shot"_s, namesOf(scene.namedShots()), name)];
}

std::vector<Viewpoint> viewpointsOf(const Scene &scene, const Policy &policy, const View &view,
                                    const ViewpointChoice &choice)
{
    std::set<const StagedShot *> chosen;
    for (const QString &name : choice.shots)
        chosen.insert(&shotNamed(scene, name));

    std::vector<Viewpoint> viewpoints;
    if (!choice.ignoresShots) {
        for (const StagedShot &shot : scene.namedShots()) {
            if (chosen.empty() || chosen.contains(&shot))
                viewpoints.push_back({shot.name.toStdString(), view.through(shot, policy),
                                      choice.time.value_or(Seconds(shot.seconds))});
        }
    }
    if (!viewpoints.empty())
        return viewpoints;
    for (const double zoom : choice.zooms) {
        viewpoints.push_back({formatted("{}", zoom), view, choice.time.value_or(Seconds())});
        viewpoints.back().view.zoom = zoom;
    }
    return viewpoints;
}

} // namespace viewfit
