#include "jobs/recording/Embedding.h"

#include "io/Disk.h"
#include "jobs/scene/OpenScene.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace viewfit {

namespace {

// Recordings store these names.
constexpr auto EnvironmentFolder = "viewfit-environment/"_L1;

QString castFolder(std::size_t index)
{
    return u"viewfit-cast/%1/"_s.arg(index + 1);
}

Embedding embeddingOf(const SourceFiles &sources, const QString &project)
{
    const QFileInfo model(sources.model);
    const auto refused = [&](const QString &cause) {
        return Embedding{.refusal = u"%1 is not embedded, since %2."_s.arg(model.fileName(), cause)};
    };
    if (sources.stamps.empty() || !sources.areUnchanged())
        return refused(u"it has been moved or changed on disk"_s);

    Embedding embedding{{{model.filePath(), model.fileName()}}};
    QSet<QString> names{model.fileName()};
    for (const SideFile &file : sources.sideFiles) {
        const bool isBeside = isWithin(file.path, model.path());
        const bool isOwn = isBeside || (!project.isEmpty() && isWithin(file.path, QFileInfo(project).path()));
        if (file.role == SideFile::Role::Data && !isOwn)
            return refused(u"it needs %1, which is no picture and lies outside the %2 folder"_s.arg(
                QDir::cleanPath(file.path), project.isEmpty() ? u"model's" : u"project's"));
        if (file.role == SideFile::Role::Undecoded
            || (file.role == SideFile::Role::UnsupportedImage && !isOwn)) {
            embedding.leftOut << file.reference;
            continue;
        }
        const QString name = file.isFoundFromFolder ? model.dir().relativeFilePath(file.path)
                                                    : SideFile::linkedName(file.reference);
        if (!names.contains(name))
            embedding.files.push_back({file.path, name});
        names << name;
    }
    return embedding;
}

} // namespace

Embedding Embedding::of(const SceneFiles &scene, const QString &project)
{
    Embedding whole;
    const auto add = [&](const SourceFiles &sources, const QString &folder) {
        const Embedding one = embeddingOf(sources, project);
        for (const File &file : one.files)
            whole.files.push_back({file.path, folder + file.name});
        whole.leftOut << one.leftOut;
        whole.refusal = whole.refusal.isEmpty() ? one.refusal : whole.refusal;
    };
    if (scene.level)
        add(*scene.level, {});
    for (std::size_t index = 0; index < scene.cast.size(); ++index)
        add(scene.cast[index], castFolder(index));
    if (scene.environment)
        add(*scene.environment, EnvironmentFolder);
    return whole.refusal.isEmpty() ? whole : Embedding{.refusal = whole.refusal};
}

SceneDescription Embedding::renamed(SceneDescription scene)
{
    const auto within = [](const QString &folder, const std::string &path) {
        return QString(folder + QFileInfo(QString::fromStdString(path)).fileName()).toStdString();
    };
    scene.model = within({}, scene.model);
    std::map<std::string, std::size_t> places;
    for (CastMember &member : scene.cast) {
        if (!isBuiltIn(member.model))
            member.model = within(castFolder(places.try_emplace(member.model, places.size()).first->second),
                                  member.model);
    }
    if (!scene.environment.empty())
        scene.environment = within(EnvironmentFolder, scene.environment);
    return scene;
}

QString Embedding::summary() const
{
    if (!refusal.isEmpty())
        return refusal;
    const QDir folder = QFileInfo(files.front().path).dir();
    QStringList names;
    for (const File &file : files)
        names << folder.relativeFilePath(file.path);
    const QString taken = u"Embedded %1."_s.arg(names.join(u", "));
    return leftOut.isEmpty()
               ? taken
               : taken + u" Refused, as no picture that decodes: %1."_s.arg(leftOut.join(u", "));
}

} // namespace viewfit
