#include "import/ReadModel.h"

#include "import/assimp/Reader.h"
#include "import/gltf/Reader.h"

using namespace Qt::StringLiterals;

namespace viewfit {

QStringList modelSuffixes()
{
    return QStringList{u"glb"_s, u"gltf"_s} + foreign::suffixes();
}

Model readModel(Intake &intake, const Progress &progress)
try {
    QByteArray bytes = intake.readModel();
    const QString suffix = QFileInfo(intake.path()).suffix().toLower();
    const bool isGltf = !foreign::suffixes().contains(suffix) || bytes.startsWith("glTF");
    if (!modelSuffixes().contains(suffix) && !bytes.startsWith("glTF") && !bytes.left(64).contains('{'))
        throw ModelError(u"not a kind of file that Viewfit opens: ." + modelSuffixes().join(u", ."));
    Model model = isGltf ? gltf::read(intake, std::move(bytes), progress)
                         : foreign::read(intake, std::move(bytes), suffix, progress);
    model.warnings = intake.warnings();
    model.errors = intake.errors();
    return model;
} catch (const ModelError &error) {
    error.rethrowAbout(intake.path());
}

} // namespace viewfit
