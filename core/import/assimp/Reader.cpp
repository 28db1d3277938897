#include "import/assimp/Reader.h"

#include "import/assimp/AssimpSurface.h"
#include "import/assimp/BackToBack.h"
#include "import/assimp/Collada.h"
#include "import/assimp/InputLimits.h"
#include "import/assimp/Materials.h"
#include "import/assimp/Nodes.h"
#include "import/fbx/Fbx.h"
#include "import/plain/Mtl.h"
#include "import/plain/Ply.h"
#include "import/plain/Stl.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/ProgressHandler.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>

using namespace Qt::StringLiterals;

namespace viewfit::foreign {
namespace {

/// Converts text that starts with a byte-order mark to UTF-8 without one.
QByteArray withoutBom(const QByteArray &bytes)
{
    const auto encoding = QStringConverter::encodingForData(bytes);
    return encoding ? QString(QStringDecoder(*encoding)(bytes)).toUtf8() : bytes;
}

/// Reads and holds the material libraries of an OBJ file.
class Libraries
{
public:
    explicit Libraries(ImportContext &context) : m_context(context) {}

    /// Reads the libraries of one statement, and returns one for Assimp with only their materials' names.
    QByteArray read(const QString &statement)
    {
        // A name may have spaces of its own.
        static const QRegularExpression between(uR"((?<=\.mtl)\s+)"_s,
                                                QRegularExpression::CaseInsensitiveOption);
        QByteArray names = "# Only the names\n";
        for (const QString &file : statement.trimmed().split(between)) {
            for (auto &[name, surface] : readMtl(m_context, textOf(file))) {
                for (auto &[use, layer] : surface.layers)
                    layer.image.name = fromLibrary(file, layer.image.name);
                names += "newmtl " + name + '\n';
                m_surfaces[name] = std::move(surface);
            }
        }
        return names;
    }

    std::optional<Surface> find(const QByteArray &name) const
    {
        if (const auto found = m_surfaces.find(name); found != m_surfaces.end() && !name.isEmpty())
            return found->second;
        if (!m_surfaces.empty() && name != AI_DEFAULT_MATERIAL_NAME)
            m_context.warn(u"its library has no material named %1, so a grey one stands in"_s.arg(
                QString::fromUtf8(name)));
        return std::nullopt;
    }

private:
    /// A library's paths count from its own folder.
    static QString fromLibrary(const QString &library, const QString &path)
    {
        static const QRegularExpression slash(uR"([/\\])"_s);
        const bool isAbsolute = path.indexOf(slash) == 0 || path.contains(u':');
        return isAbsolute ? path : library.left(library.lastIndexOf(slash) + 1) + path;
    }

    QByteArray textOf(const QString &file)
    {
        QString cause;
        // A library is often renamed together with its model.
        const QString namesake = QFileInfo(m_context.path()).completeBaseName() + u".mtl";
        for (const QString &name : {file, namesake}) {
            try {
                QByteArray text = withoutBom(m_context.readSideFile(name));
                if (name != file)
                    m_context.warn(
                        u"%1 is not there, so %2 stands in"_s.arg(ImportContext::shownName(file), name));
                return text;
            } catch (const ModelError &error) {
                cause = cause.isEmpty() ? error.message() : cause;
            }
        }
        m_context.warnOfBrokenFile(
            u"its materials are left out: %1: %2"_s.arg(ImportContext::shownName(file), cause));
        return {};
    }

    ImportContext &m_context;
    std::map<QByteArray, Surface> m_surfaces;
};

/// Gives Assimp the model under a plain name, and takes any other file that it asks for to be a library.
class Files : public Assimp::IOSystem
{
public:
    Files(const std::string &name, const QByteArray &bytes, Libraries &libraries)
        : m_name(name), m_read{{name, bytes}}, m_libraries(libraries)
    {
    }

    bool Exists(const char *name) const override { return name == m_name; }
    char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream *stream) override { delete stream; }

    Assimp::IOStream *Open(const char *name, const char * /*mode*/) override
    {
        const auto [entry, isNew] = m_read.try_emplace(name);
        if (isNew)
            entry->second = m_libraries.read(QString::fromUtf8(name));
        const QByteArray &bytes = entry->second;
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t *>(bytes.data()),
                                          static_cast<std::size_t>(bytes.size()));
    }

private:
    std::string m_name;
    std::map<std::string, QByteArray> m_read;
    Libraries &m_libraries;
};

/// A cancel unwinds through Assimp, which takes it for a failure of its own.
class Relay : public Assimp::ProgressHandler
{
public:
    explicit Relay(Progress progress) : m_progress(std::move(progress)) {}

    bool Update(float share) override
    {
        m_progress.report(std::clamp(share, 0.0F, 1.0F));
        return true;
    }

private:
    Progress m_progress;
};

float metresPerFbxUnit(const aiScene &scene)
{
    float centimetres = 1;
    if (scene.mMetaData)
        scene.mMetaData->Get("UnitScaleFactor", centimetres);
    return (std::isnormal(centimetres) ? std::abs(centimetres) : 1) / 100;
}

/// The importer owns the scene, and must not outlive the libraries.
const aiScene &parse(Assimp::Importer &importer, const ImportContext &context, const QByteArray &bytes,
                     const QString &suffix, Libraries &libraries, const Progress &progress)
{
    // The importer owns both handlers.
    const std::string name = "viewfit-model." + suffix.toStdString();
    importer.SetIOHandler(new Files(name, bytes, libraries));
    importer.SetProgressHandler(new Relay(progress));
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    const aiScene *scene = importer.ReadFile(name, 0);
    if (scene) {
        vet(*scene);
        scene = importer.ApplyPostProcessing(aiProcess_Triangulate | aiProcess_FlipUVs);
    }
    progress.report(1);
    if (!scene || !scene->mRootNode)
        throw ModelError(u"not a sound %1 file: %2"_s.arg(
            suffix.toUpper(), QString::fromUtf8(importer.GetErrorString())
                                  .replace(QString::fromStdString(name), QFileInfo(context.path()).fileName())
                                  .simplified()));
    return *scene;
}

Model readWithAssimp(ImportContext &context, QByteArray bytes, const QString &suffix,
                     const Progress &progress)
{
    const FbxExtras fbx = suffix == u"fbx" ? prepareFbx(context, bytes) : FbxExtras();
    const ColladaExtras collada = suffix == u"dae" ? prepareCollada(context, bytes) : ColladaExtras();
    if (suffix == u"obj")
        context.limits().checkTriangles(bytes.count("\nf "));

    Libraries libraries(context);
    Assimp::Importer importer;
    const Progress parsing = progress.step(0, 0.6);
    const aiScene &scene = parse(importer, context, bytes, suffix, libraries, parsing);
    if (scene.HasLights())
        context.warn(u"its lights are not drawn: the studio's light stands in"_s);

    std::vector<Surface> surfaces;
    for (const aiMaterial *material : std::span(scene.mMaterials, scene.mNumMaterials)) {
        const QByteArray name = material->GetName().C_Str();
        const auto listed = libraries.find(name);
        surfaces.push_back(listed ? *listed : surfaceOf(context, scene, *material));
        fbx.applyTo(QString::fromUtf8(name), surfaces.back());
    }

    // Assimp brings Collada to metres itself.
    Model model{.metresPerUnit = suffix == u"fbx" ? metresPerFbxUnit(scene) : 1};
    makeMaterials(context, surfaces, model, progress.step(0.6, 0.8));
    readNodes(context, scene, model, progress.step(0.8, 1));
    for (const FbxCamera &camera : fbx.cameras)
        camera.addTo(model, context);
    collada.applyTo(model);
    return model;
}

} // namespace

QStringList suffixes()
{
    return {u"fbx"_s, u"obj"_s, u"stl"_s, u"ply"_s, u"dae"_s};
}

Model read(ImportContext &context, QByteArray bytes, const QString &suffix, const Progress &progress)
{
    bytes = withoutBom(bytes);
    Model model = suffix == u"stl"   ? readStl(context, bytes)
                  : suffix == u"ply" ? readPly(context, bytes)
                                     : readWithAssimp(context, std::move(bytes), suffix, progress);
    showFrontsOfBackToBackFaces(model);
    return model;
}

} // namespace viewfit::foreign
