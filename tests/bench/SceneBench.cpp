#include "bench/Print.h"
#include "io/Clocks.h"
#include "jobs/files/Projects.h"
#include "jobs/scene/Benchmark.h"
#include "qa/image/Flip.h"
#include "recording/analysis/Summary.h"
#include "support/Levels.h"
#include "support/Pictures.h"
#include "support/VirtualDisplay.h"

#include <QTemporaryDir>

using namespace viewfit;
using namespace viewfit::test;

namespace {

/// Times the first shot as planned and in full, and says how far their pictures differ.
void comparePlans(const Graphics &graphics, const std::shared_ptr<const Scene> &scene)
{
    print("| Screen | Planned, ms | Full, ms | Mean FLIP | Draws | As authored |");
    for (const char *screen : {"phone", "laptop"}) {
        std::array<FrameCosts, 2> costs;
        std::array<QImage, 2> pictures;
        for (std::size_t full = 0; full < 2; ++full) {
            const View view{.canvas = findScreen(screen)->canvas, .fullQuality = full == 1};
            const Seconds time(scene->shots.front().seconds);
            costs[full] = Benchmark(graphics, scene, {}, view, time).play(8);
            pictures[full] = Studio(graphics, scene).host.drawStill({scene, {}, view, time}).picture;
        }
        print("| `{}` | {:.0f} | {:.0f} | {:.4f} | {} | {} |", screen,
              percentileOf(costs[0].frames, 0.5).count(), percentileOf(costs[1].frames, 0.5).count(),
              flip(pictures[1], pictures[0]).score.mean, costs[0].drawn.drawCalls,
              costs[0].drawn.authoredDraws);
    }
}

/// Adds nine more of each member and of each light but the sun, a little to one side.
SceneDescription tenfold(const Scene &scene, const QTemporaryDir &folder)
{
    SceneDescription more = scene.description;
    GltfWriter lamps;
    lamps.set("nodes/0", "{}");
    for (const auto &[light, track] : scene.environment.lights) {
        const QJsonValue json =
            QJsonObject{{"type", "point"}, {"intensity", light->intensity / 10}, {"range", light->range}};
        addLight(lamps, json.toJson(), track.at(0).column(3));
    }
    const std::string file = writeFile(folder.filePath("lamps.gltf"), lamps.text()).toStdString();
    for (int copy = 1; copy < 10; ++copy) {
        const double across = 0.8 * (copy % 3);
        const double back = 0.8 * std::floor(copy / 3.0);
        more.cast.push_back({file, {across, 0, back}});
        for (CastMember member : scene.description.cast) {
            member.at = {member.at[0] + across, member.at[1], member.at[2] + back};
            more.cast.push_back(member);
        }
    }
    return more;
}

std::shared_ptr<const Scene> measureOpening(const Graphics &graphics, const SceneDescription &description)
{
    const double before = residentMegabytes().value_or(0);
    const Milliseconds start = steadyTime();
    auto scene = openScene(description);
    const Milliseconds opened = steadyTime();
    const double resident = residentMegabytes().value_or(0) - before;
    const FrameCosts costs =
        Benchmark(graphics, scene, {}, {.canvas = findScreen("phone")->canvas}, {}).play(5);
    print("| {} | {} | {:.0f} | {:.0f} | {:.0f} | {:.1f} |", scene->cast.size(),
          scene->environment.lights.size(), (opened - start).count(), resident,
          percentileOf(costs.frames, 0.5).count(), static_cast<double>(costs.drawn.memoryBytes) / 1e6);
    return scene;
}

} // namespace

/// Takes a project with a cast and shots, or else the shared dungeon.
int main(int argc, char **argv)
{
    const Graphics graphics(requestedGraphics());
    const QString project = argc > 1 ? argv[1] : SOURCE_DIR "/../shared/data/scenes/dungeon.viewfit.json";
    if (!QFile::exists(project)) {
        print("There is no {}", project.toStdString());
        return 0;
    }
    print("{}", graphics.renderer().description().toStdString());
    print("| Cast | Lights | Opening, ms | Process grows, MB | Frame on `phone`, ms | Graphics memory, MB |");
    const auto scene = measureOpening(graphics, loadProject(project).scene);
    measureOpening(graphics, tenfold(*scene, QTemporaryDir()));
    comparePlans(graphics, scene);
}
