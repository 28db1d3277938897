#include "bench/Print.h"
#include "bench/Stock.h"
#include "jobs/scene/OpenScene.h"
#include "qa/image/Flip.h"
#include "support/Models.h"
#include "support/Pictures.h"
#include "support/VirtualDisplay.h"

#include <QFileInfo>

#include <set>

// The planned frame against stock Quick3D, on the bundled renderer. An argument picks one part: stock,
// culling, zoom or main. After `stock`, a folder gets a picture from each side, to show that they draw the
// same scene.
using namespace viewfit;
using namespace viewfit::test;

namespace {

constexpr auto Knight = SOURCE_DIR "/../shared/data/models/knight/Knight.glb";
constexpr int Rounds = 3;

std::shared_ptr<const Scene> knights(int count)
{
    return sceneFrom(Knight, {.crowd = count});
}

View viewOf(const char *screen, double zoom = 1.2)
{
    return {.canvas = findScreen(screen)->canvas, .zoom = zoom};
}

/// Each side's best mean, in milliseconds, over rounds that take turns.
template <typename One, typename Other>
std::pair<double, double> race(One &one, int frames, Other &other, int otherFrames, int rounds = Rounds)
{
    std::pair best(1e30, 1e30);
    for (int round = 0; round < rounds; ++round) {
        best.first = std::min(best.first, meanOf(one.play(frames).frames).count());
        best.second = std::min(best.second, meanOf(other.play(otherFrames).frames).count());
    }
    return best;
}

void againstStock(const Graphics &graphics, const QString &folder)
{
    print("screen  figures  planned ms  stock ms  times as fast  mean FLIP against --full");
    for (const char *screen : {"laptop", "1080p", "phone"}) {
        for (const int count : {32, 256}) {
            const auto scene = knights(count);
            View view = viewOf(screen);
            Benchmark planned(graphics, scene, {}, view);
            Stock stock(graphics, scene, view);
            const auto [ours, theirs] = race(planned, 6, stock, count > 32 ? 1 : 2);

            Studio studio(graphics, scene);
            const QImage picture = studio.shoot(view);
            view.fullQuality = true;
            print("{:7} {:7} {:11.0f} {:9.0f} {:14.1f}  {:.4f}", screen, count, ours, theirs, theirs / ours,
                  flip(studio.shoot(view), picture).score.mean);
            if (!folder.isEmpty()) {
                picture.save(QString("%1/%2-%3-planned.png").arg(folder, screen).arg(count));
                stock.picture().save(QString("%1/%2-%3-stock.png").arg(folder, screen).arg(count));
            }
        }
    }
}

void culling(const Graphics &graphics)
{
    const auto scene = knights(256);
    for (const char *screen : {"laptop", "1080p", "phone"}) {
        const View view = viewOf(screen, 7);
        View unculled = view;
        unculled.cull = false;
        Benchmark with(graphics, scene, {}, view);
        Benchmark without(graphics, scene, {}, unculled);
        const auto [on, off] = race(with, 6, without, 2, 8); // Each side's rounds are about as long.
        Studio studio(graphics, scene);
        const QImage picture = studio.shoot(view);
        print("256 at zoom 7 on {}: {:.0f} ms, and {:.0f} with --no-cull ({:.2f} times); {} pixels differ",
              screen, on, off, off / on, countDifferent(picture, studio.shoot(unculled)));
    }
}

void mainThread(const Graphics &graphics)
{
    double work = 0;
    for (const int count : {250, 500, 1000, 2000}) {
        const FrameCosts costs = Benchmark(graphics, knights(count), {}, viewOf("phone")).play(3);
        work = percentileOf(costs.work, 0).count();
        print("{} figures: {:.2f} ms of main-thread work, {} draw calls", count, work, costs.drawn.drawCalls);
    }
    const double stock =
        percentileOf(Stock(graphics, knights(2000), viewOf("phone")).play(2).work, 0).count();
    print("2000 in stock Quick3D: {:.0f} ms ({:.0f} times)", stock, stock / work);
}

void zoomSweep(const Graphics &graphics)
{
    constexpr int Frames = 120;
    View view = viewOf("laptop", 0.6);
    view.pinnedScale = 1;
    Benchmark benchmark(graphics, knights(32), {}, view);
    // It rests now and then, since a level is built only for a zoom that the view settles on.
    const FrameCosts costs = benchmark.play(Frames, [&](int done) {
        const int stop = done / 12 * 12 + std::min(done % 12 * 6, 12);
        view.zoom = 0.6 * std::pow(7 / 0.6, 1 - std::abs(2.0 * stop / Frames - 1));
        benchmark.loop().document().setView(view);
    });
    std::set<std::optional<double>> cells;
    std::set<std::optional<double>> floors;
    std::set<int> squares;
    for (const FrameRecord &record : benchmark.loop().log().frames()) {
        if (const auto &drawn = record.drawn) {
            cells.insert(drawn->meshCell);
            floors.insert(drawn->floorScale);
            squares.insert(drawn->shadowSquare);
        }
    }
    print("Zoom from 0.6 to 7 and back, through {} levels, {} floors and {} shadow squares: main-thread work "
          "has a median of {:.2f} ms, and a worst of {:.2f}",
          cells.size(), floors.size(), squares.size(), percentileOf(costs.work, 0.5).count(),
          percentileOf(costs.work, 1).count());
}

} // namespace

int main(int argc, char **argv)
{
    if (!QFileInfo::exists(Knight)) {
        print("The frame benchmark is skipped: the shared data is not beside this checkout");
        return 0;
    }
    const Graphics graphics(requestedGraphics());
    print("{}", graphics.renderer().description().toStdString());
    const auto wants = [&](std::string_view part) { return argc < 2 || argv[1] == part; };
    if (wants("stock"))
        againstStock(graphics, argc > 2 ? QString::fromLocal8Bit(argv[2]) : QString());
    if (wants("culling"))
        culling(graphics);
    if (wants("zoom"))
        zoomSweep(graphics);
    if (wants("main"))
        mainThread(graphics);
}
