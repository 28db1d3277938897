#include "support/GltfSamples.h"
#include "support/Ktx2Writer.h"
#include "support/Levels.h"
#include "support/LinkedRun.h"

#include <QDir>

using namespace viewfit::test;

/// Writes a folder of files for each fuzzer to start from.
int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QDir().mkpath("gltf");
    int number = 0;
    GltfWriter lit = wall();
    for (const GltfWriter &gltf :
         {GltfWriter(), skinnedTriangle(), richTriangle(), instancedTriangles(), dracoTriangle(),
          meshoptTriangle(), actor(), addLight(lit, R"({"type": "spot", "range": 2})")}) {
        const QString name = "gltf/seed-" + QString::number(++number);
        writeFile(name + ".glb", gltf.binary());
        writeFile(name + ".gltf", gltf.text());
    }

    QDir().mkpath("ktx2");
    for (const int vkFormat : {37, 97, 133, 145, 151, 157}) // They are plain, BC, ETC2 and ASTC.
        writeFile("ktx2/seed-" + QString::number(vkFormat), ktx2Of(vkFormat, {4, 4},
                                                                   {QByteArray(vkFormat == 37    ? 64
                                                                               : vkFormat == 97  ? 128
                                                                               : vkFormat == 133 ? 8
                                                                                                 : 16,
                                                                               'U')},
                                                                   Supercompression::Zstandard));
    for (const QFileInfo &sample : QDir(SOURCE_DIR "/../shared/data/ktx2").entryInfoList({"*.ktx2"}))
        QFile::copy(sample.filePath(), "ktx2/" + sample.fileName());

    QDir().mkpath("recording");
    for (const QFileInfo &stored : QDir(SOURCE_DIR "/tests/formats/version-1").entryInfoList({"*.jsonl"}))
        QFile::copy(stored.filePath(), "recording/" + stored.fileName());

    using viewfit::LinkCommand;
    QDir().mkpath("link");
    const LinkCommand steer{
        .steering = {.canvas = viewfit::Canvas{9, 9, 2}, .pins = {.samples = 2}, .shot = 1}};
    writeFile("link/command", QByteArray::fromStdString(toText(steer)));
    LinkedRun game({.phases = {{.msPerMegapixel = 300}}});
    game.draw(12);
    game.send(steer);
    game.send({.kind = LinkCommand::Kind::Policy, .policy = std::make_shared<const viewfit::Policy>()});
    game.send({LinkCommand::Kind::Picture});
    game.draw(2);
    viewfit_link_pictured(game.run);
    viewfit_mark(game.run, "boss");
    viewfit_span(game.run, "physics", 1, 2);
    const std::string first = game.carry();
    game.reload();
    game.draw(2);
    writeFile("link/one", QByteArray::fromStdString(first));
    writeFile("link/two", QByteArray::fromStdString(first + '\f' + game.carry()));
}
