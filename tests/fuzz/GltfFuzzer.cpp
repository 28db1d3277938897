#include "asset/geometry/MeshLod.h"
#include "import/gltf/Reader.h"
#include "scene/Scene.h"
#include "scene/staging/Staging.h"

#include <QTemporaryDir>

using namespace viewfit;

/// Takes any bytes as a .glb or .gltf file, through all that comes before drawing it. Only a ModelError may
/// stop that. The limits are small, so that whatever passes them is quick.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
try {
    static const QTemporaryDir emptyFolder;
    constexpr Limits Small{
        .fileBytes = 1 << 16, .triangles = 2000, .textureSide = 64, .texels = 1 << 14, .depth = 16};
    ImportContext context(emptyFolder.filePath(QStringLiteral("model.glb")), Small);
    Model model = gltf::read(
        context, QByteArray(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size)), {});
    const auto asset =
        std::make_shared<const ModelAsset>(buildAsset(context.path(), std::move(model), Small));
    composeScene(asset, {.level = true});
    const Scene scene = composeScene(asset, {.closeUp = true});
    buildMeshLod(*scene.asset, *scene.geometryKey(), scene.scale, 0.1);
    return 0;
} catch (const ModelError &) {
    return 0;
}
