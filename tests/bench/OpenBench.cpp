#include "jobs/scene/OpenScene.h"
#include "support/Models.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <format>
#include <iostream>

using namespace viewfit;
using namespace viewfit::test;

namespace {

/// Rolling ground of 2 × columns × rows indexed triangles, with normals and a texture.
QByteArray terrain(std::uint32_t columns, std::uint32_t rows)
{
    std::vector<float> positions;
    std::vector<float> normals;
    std::vector<float> uvs;
    std::vector<std::uint32_t> indices;
    for (std::uint32_t at = 0; at < (columns + 1) * (rows + 1); ++at) {
        const std::uint32_t row = at / (columns + 1);
        const float x = static_cast<float>(at % (columns + 1)) / static_cast<float>(columns);
        const float z = static_cast<float>(row) / static_cast<float>(rows);
        positions.insert(positions.end(), {x, (std::sin(20 * x) + std::sin(20 * z)) / 40, z});
        normals.insert(normals.end(), {-std::cos(20 * x), 2, -std::cos(20 * z)});
        uvs.insert(uvs.end(), {x, z});
        if (x < 1 && row < rows)
            indices.insert(indices.end(),
                           {at, at + columns + 1, at + 1, at + 1, at + columns + 1, at + columns + 2});
    }
    GltfWriter gltf;
    gltf.add("VEC3", positions);
    gltf.add("VEC3", normals);
    gltf.add("VEC2", uvs);
    gltf.add("SCALAR", indices);
    gltf.set("meshes/0/primitives/0",
             R"({"attributes": {"POSITION": 1, "NORMAL": 2, "TEXCOORD_0": 3}, "indices": 4})");
    return gltf.paint(plainImage(0xFF50803C)).binary();
}

/// The most that this process has held, where the system says.
double peakMegabytes()
{
    return QRegularExpression(R"(VmHWM:\s*(\d+))").match(readFile("/proc/self/status")).captured(1).toDouble()
           / 1024;
}

struct Cost
{
    double seconds = std::numeric_limits<double>::infinity();
    double megabytes = 0;
};

/// Each round is a process of its own, so that none inherits another's heap.
Cost measure(const QString &path)
{
    Cost best;
    for (int round = 0; round < 3; ++round) {
        QProcess child;
        child.start(QCoreApplication::applicationFilePath(), {path});
        if (!child.waitForFinished(-1) || child.exitStatus() != QProcess::NormalExit)
            qFatal() << "Cannot open" << path << child.readAllStandardError();
        const QByteArrayList figures = child.readAll().split(' ');
        best = {std::min(best.seconds, figures.at(0).toDouble()), figures.at(1).toDouble()};
    }
    return best;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    if (argc > 1) {
        const double before = peakMegabytes();
        QElapsedTimer timer;
        timer.start();
        const auto scene = sceneFrom(QCoreApplication::arguments().at(1), {});
        std::cout << static_cast<double>(timer.nsecsElapsed()) / 1e9 << ' ' << peakMegabytes() - before;
        return 0;
    }

    std::cout
        << "Opening a .glb, from the file to a scene that is ready to draw; the best of 3\n\n"
           "| Triangles | Seconds | Peak MiB | Time × | Memory × |\n| ---: | ---: | ---: | ---: | ---: |\n";
    const QTemporaryDir folder;
    std::optional<Cost> last;
    for (const auto &[columns, rows] : {std::pair(400U, 250U), {1000U, 1000U}, {4000U, 2500U}}) {
        const QString path = writeFile(folder.filePath("terrain.glb"), terrain(columns, rows));
        const Cost cost = measure(path);
        std::cout << std::format("| {} | {:.2f} | {:.0f} | ", 2 * columns * rows, cost.seconds,
                                 cost.megabytes)
                  << (last ? std::format("{:.1f} | {:.1f} |\n", cost.seconds / last->seconds,
                                         cost.megabytes / last->megabytes)
                           : "| |\n");
        last = cost;
    }
    std::cout << '\n';
}
