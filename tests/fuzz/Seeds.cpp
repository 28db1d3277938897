#include "support/GltfSamples.h"

#include <QDir>

using namespace viewfit::test;

/// Writes a folder of files for each fuzzer to start from.
int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QDir().mkpath("gltf");
    int number = 0;
    for (const GltfWriter &gltf : {GltfWriter(), skinnedTriangle(), richTriangle(), instancedTriangles(),
                                   dracoTriangle(), meshoptTriangle()}) {
        const QString name = "gltf/seed-" + QString::number(++number);
        writeFile(name + ".glb", gltf.binary());
        writeFile(name + ".gltf", gltf.text());
    }

    QDir().mkpath("recording");
    for (const QFileInfo &stored : QDir(SOURCE_DIR "/tests/formats/version-1").entryInfoList({"*.jsonl"}))
        QFile::copy(stored.filePath(), "recording/" + stored.fileName());
}
