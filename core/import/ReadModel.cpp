#include "import/ReadModel.h"

#include "import/assimp/Reader.h"
#include "import/gltf/Reader.h"

using namespace Qt::StringLiterals;

namespace viewfit {

QStringList modelSuffixes()
{
    return QStringList{u"glb"_s, u"gltf"_s} + foreign::suffixes();
}

Model readModel(ImportContext &context, const Progress &progress)
try {
    QByteArray bytes = context.readModel();
    const QString suffix = QFileInfo(context.path()).suffix().toLower();
    const bool isGltf = !foreign::suffixes().contains(suffix) || bytes.startsWith("glTF");
    if (!modelSuffixes().contains(suffix) && !bytes.startsWith("glTF") && !bytes.left(64).contains('{'))
        throw ModelError(u"not a kind of file that Viewfit opens: ." + modelSuffixes().join(u", ."));
    Model model = isGltf ? gltf::read(context, std::move(bytes), progress)
                         : foreign::read(context, std::move(bytes), suffix, progress);
    model.warnings = context.warnings();
    model.errors = context.errors();
    return model;
} catch (const ModelError &error) {
    error.rethrowAbout(context.path());
}

} // namespace viewfit
