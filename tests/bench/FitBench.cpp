// Holds Fit's search against drawing every choice that meets the budget. The canvas is small, so that this
// ends.
#include "bench/Print.h"
#include "jobs/files/Projects.h"
#include "jobs/fit/Fitter.h"
#include "jobs/scene/OpenScene.h"
#include "jobs/scene/Viewpoints.h"
#include "support/Models.h"
#include "support/Pictures.h"
#include "support/VirtualDisplay.h"

using namespace viewfit;
using namespace viewfit::test;

namespace {

void race(const Graphics &graphics, std::string_view name, const std::shared_ptr<const Scene> &scene,
          double zoom, double memoryShare)
{
    const Screen screen{"small", {}, {300, 180, 2}};
    const Viewpoint first = viewpointsOf(*scene, {}, View().on(screen), {{zoom}}).front();
    FitRequest request{{{scene, {}, first.view, first.time}},
                       {screen.id, Profile::Conditions::forOnly(screen)}};
    Studio studio(graphics, scene);
    const auto draw = [&](const StillRequest &still) { return studio.host.drawStill(still); };
    const Drawn usual = draw(request.views.front()).drawn;
    request.goal.budget = {.triangles = usual.triangles * 3 / 5,
                           .memoryMB = memoryShare * megabytesOf(usual.memoryBytes)};

    Fitter fitter(request, draw);
    const FitPoint found = fitter.search();
    const std::size_t tried = fitter.points().size();
    double least = found.loss;
    int within = 0;
    for (const FitLevers::Choice &choice : fitter.levers().all()) {
        // An estimate may be a little too high, so what is just over is drawn too.
        if (fitter.estimate(choice).shareOf(fitter.limits()) < 1.02 && fitter.measure(choice).meetsGoal) {
            least = std::min(least, fitter.measure(choice).loss);
            ++within;
        }
    }
    print("| {} | {} | {} | {} | {:.4f} | {:.4f} | {:.1f}%{} |", name, fitter.levers().all().size(), within,
          tried, found.loss, least, 100 * (found.loss / least - 1), found.meetsGoal ? "" : ", not met");
}

} // namespace

int main()
{
    const Graphics graphics(requestedGraphics());
    const QString shared = SOURCE_DIR "/../shared/data/";
    print("| Scene | Choices | Within the budget | Drawn by Fit | Its loss | The least | Above that |");
    race(graphics, "The foxes", openScene({}), 3, 0.5);
    if (!QFile::exists(shared)) {
        print("The other scenes are skipped: the shared data is not beside this checkout");
        return 0;
    }
    race(graphics, "The dungeon", openScene(loadProject(shared + "scenes/dungeon.viewfit.json").scene), 1.2,
         0.25);
    race(graphics, "12 knights", sceneFrom(shared + "models/knight/Knight.glb", {.crowd = 12}), 4, 0.4);
}
