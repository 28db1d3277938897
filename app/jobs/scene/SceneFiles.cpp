#include "jobs/scene/SceneFiles.h"

#include "import/ReadModel.h"
#include "io/Disk.h"

#include <QFileInfo>
#include <set>

namespace viewfit {

using namespace Qt::StringLiterals;

namespace {

QStringList messagesOf(const Scene &scene, QStringList Model::*list)
{
    QStringList messages;
    for (const ModelAsset *asset : scene.models()) {
        for (const QString &message : asset->model.*list)
            messages << (asset == scene.asset.get() ? message
                                                    : QFileInfo(asset->name).fileName() + u": " + message);
    }
    return messages;
}

} // namespace

SceneFiles SceneFiles::of(const Scene &scene)
{
    SceneFiles files{.hash = scene.asset->hash};
    if (!files.hash.isEmpty())
        files.level = scene.asset->sources;
    QString others;
    for (const ModelAsset *asset : scene.models()) {
        if (asset == scene.asset.get() || asset->hash.isEmpty())
            continue;
        files.cast.push_back(asset->sources);
        others += QFileInfo(asset->name).fileName() + asset->hash;
    }
    if (const auto &map = scene.environment.map) {
        files.environment = map->sources;
        others += QFileInfo(map->name).fileName() + map->hash;
    }
    if (!others.isEmpty())
        files.hash = QString::fromStdString(digestOf(QString(files.hash + others).toUtf8()));
    return files;
}

std::vector<const SourceFiles *> SceneFiles::all() const
{
    std::vector<const SourceFiles *> sources;
    if (level)
        sources.push_back(&*level);
    for (const SourceFiles &model : cast)
        sources.push_back(&model);
    if (environment)
        sources.push_back(&*environment);
    return sources;
}

QStringList SceneFiles::paths() const
{
    QStringList found;
    for (const SourceFiles *sources : all())
        found << sources->paths();
    return found;
}

QStringList inputsOf(const Scene &scene)
{
    QStringList paths = SceneFiles::of(scene).paths();
    std::set<std::string> leftOut;
    for (const CastMember &member : scene.description.cast | std::views::drop(scene.cast.size()))
        leftOut.insert(member.model);
    for (const std::string &model : leftOut) {
        ImportContext context(QString::fromStdString(model));
        try {
            readModel(context);
        } catch (const ModelError &) {
            paths << context.path(); // What it named before it broke off still counts.
        }
        paths << context.sources().paths();
    }
    return paths;
}

QStringList warningsOf(const Scene &scene)
{
    QStringList warnings = messagesOf(scene, &Model::warnings);
    if (scene.environment.lights.size() > Environment::MostLights)
        warnings << u"where more than %1 of its %L2 lights reach the view, the faintest are left out"_s
                        .arg(Environment::MostLights)
                        .arg(scene.environment.lights.size());
    if (scene.description.background == "environment" && !scene.environment.map)
        warnings << u"the background is the environment, but there is none, so a plain colour stands in"_s;
    return warnings;
}

QStringList errorsOf(const Scene &scene)
{
    return messagesOf(scene, &Model::errors);
}

} // namespace viewfit
