#include "jobs/recording/RecordedScenes.h"

#include "asset/model/ModelError.h"
#include "formats/text/InputError.h"
#include "io/FileWriter.h"
#include "jobs/files/Projects.h"
#include "jobs/recording/Embedding.h"
#include "jobs/scene/OpenScene.h"

using namespace Qt::StringLiterals;

namespace viewfit {

namespace {

bool hasOtherFiles(const SceneSet &set)
{
    return set.scene && (!set.scene->cast.empty() || !set.scene->environment.empty());
}

} // namespace

RecordedScenes::RecordedScenes(std::shared_ptr<const Recording> recording, QString path, QString standIn)
    : m_recording(std::move(recording)), m_path(std::move(path)), m_standIn(std::move(standIn))
{
}

std::shared_ptr<const ModelAsset> RecordedScenes::asset(const SceneSet &set)
{
    const QString recorded = QString::fromStdString(set.scene.value_or(SceneDescription{}).model);
    auto &asset = m_assets[isBuiltIn(recorded) ? recorded.toStdString() : set.hash];
    if (asset)
        return asset;
    asset = openAsset(isBuiltIn(recorded) ? recorded : locate(set, recorded));
    // An embedded model lacks the files that were refused, which the hash counts, but is the one recorded.
    if (isBuiltIn(recorded) || !set.embedded.empty())
        return asset;
    if (!m_standIn.isEmpty() && asset->name != m_standIn && !isAsRecorded(set, asset))
        asset = openAsset(m_standIn);
    if (!hasOtherFiles(set) && asset->hash.toStdString() != set.hash)
        m_warning = asset->name + u" is not the model as it was recorded, so the pictures may differ.";
    return asset;
}

bool RecordedScenes::isAsRecorded(const SceneSet &set, const std::shared_ptr<const ModelAsset> &level)
try {
    const QString hash =
        hasOtherFiles(set) ? SceneFiles::of(stageScene(level, locatedWith(set, *level))).hash : level->hash;
    return hash.toStdString() == set.hash;
} catch (const ModelError &) {
    return false;
}

SceneDescription RecordedScenes::located(const SceneSet &set)
{
    return locatedWith(set, *asset(set));
}

SceneDescription RecordedScenes::locatedWith(const SceneSet &set, const ModelAsset &level)
{
    SceneDescription scene = set.scene.value_or(SceneDescription{});
    if (!set.embedded.empty())
        scene = Embedding::renamed(scene);
    std::vector<std::string *> paths = scene.paths();
    std::erase_if(paths, [](const std::string *path) { return isBuiltIn(*path); });
    const QDir oldHome = QFileInfo(paths.empty() ? QString() : QString::fromStdString(*paths.front())).dir();
    // The stand-in takes the first file's place, and the others have moved with it.
    const bool moved = !m_standIn.isEmpty() && (level.name == m_standIn || isBuiltIn(level.name));
    for (std::string *path : paths) {
        const QString recorded = QString::fromStdString(*path);
        if (!set.embedded.empty()) {
            *path = pathWithin(unpack(set), *path).toStdString();
            continue;
        }
        const QStringList places{
            moved ? QFileInfo(m_standIn).dir().filePath(oldHome.relativeFilePath(recorded)) : recorded,
            recorded, QFileInfo(m_path).dir().filePath(QFileInfo(recorded).fileName())};
        const auto found =
            std::ranges::find_if(places, [](const QString &place) { return QFileInfo::exists(place); });
        *path = (found == places.end() ? recorded : *found).toStdString();
    }
    scene.model = level.name.toStdString();
    return storable(scene);
}

std::shared_ptr<const Scene> RecordedScenes::scene(const SceneSet &set)
{
    if (m_lastScene && set == m_lastSet)
        return m_lastScene;
    if (set.scene) {
        const auto model = asset(set);
        SceneDescription description = suitedTo(located(set), *model);
        description.subjectHeight = std::max(description.subjectHeight, 1e-3);
        m_lastScene = std::make_shared<const Scene>(stageScene(model, description, m_lastScene.get()));
        if (m_warning.isEmpty() && set.embedded.empty()
            && SceneFiles::of(*m_lastScene).hash.toStdString() != set.hash)
            m_warning = u"The scene's files are not as they were recorded, so the pictures may differ."_s;
    } else {
        m_lastScene = std::make_shared<const Scene>(emptyScene());
    }
    m_lastSet = set;
    return m_lastScene;
}

QStringList RecordedScenes::modelFiles()
{
    QStringList paths;
    for (const SceneSet &set : m_recording->scenes()) {
        try {
            paths << (set.hash.empty() ? QStringList() : inputsOf(*scene(set)));
        } catch (const ModelError &) {
            continue; // Whoever draws that scene says so.
        }
    }
    paths.removeDuplicates();
    return paths;
}

QString RecordedScenes::locate(const SceneSet &set, const QString &recorded)
{
    if (!set.embedded.empty())
        return pathWithin(unpack(set), set.embedded);
    for (const QString &path : {recorded, QFileInfo(m_path).dir().filePath(QFileInfo(recorded).fileName())}) {
        if (QFileInfo::exists(path))
            return path;
    }
    if (!m_standIn.isEmpty())
        return m_standIn;
    throw ModelError(
        u"%1: its model is neither at %2 nor beside it"_s.arg(m_path, QDir::toNativeSeparators(recorded)));
}

QString RecordedScenes::pathWithin(const QString &root, const std::string &name) const
{
    QString path = QDir::cleanPath(root + u'/' + QString::fromStdString(name).replace(u'\\', u'/'));
    if (!path.startsWith(QDir::cleanPath(root) + u'/'))
        throw ModelError(u"%1: the embedded file \"%2\" lies outside the model's folder"_s.arg(
            m_path, QString::fromStdString(name)));
    return path;
}

QString RecordedScenes::unpack(const SceneSet &set)
try {
    if (const auto known = m_roots.find(set.hash); known != m_roots.end())
        return known->second;
    const TemporaryFolder &folder = m_unpacked ? *m_unpacked : m_unpacked.emplace();
    const QString root = folder.filePath(QString::number(m_roots.size()));

    std::map<QString, std::vector<const Embedded *>> partsOfFile;
    for (const Embedded *part : m_recording->all<Embedded>()) {
        if (part->hash == set.hash)
            partsOfFile[pathWithin(root, part->name)].push_back(part);
    }
    for (const auto &[path, parts] : partsOfFile) {
        makeFolder(QFileInfo(path).path());
        FileWriter file(path, InternalFile);
        for (const Embedded *part : parts)
            file.write(QByteArray::fromBase64(QByteArray::fromStdString(part->base64)));
        file.commit();
    }
    return m_roots[set.hash] = root;
} catch (const InputError &error) {
    throw ModelError(u"%1: its model cannot be unpacked: %2"_s.arg(m_path, error.what()));
}

std::shared_ptr<const StageFrame> rebuildFrame(ReplayFrameBuilder &builder, const Recording &recording,
                                               std::size_t index, const std::shared_ptr<const Scene> &scene,
                                               bool readBack)
{
    constexpr std::size_t FurthestBack = 1000;
    const FrameRecord record = recording.record(index);
    const Seconds shadowTime = record.drawn ? record.drawn->shadowTime : record.sceneTime;
    Seconds shadowCosmeticTime = cosmeticTime(record.decision.plan, shadowTime);
    for (std::size_t back = 1; shadowTime != record.sceneTime && back <= std::min(index, FurthestBack);
         ++back) {
        if (const auto &drawn = recording.frames()[index - back].drawn; drawn && drawn->shadowRedrawn) {
            shadowCosmeticTime = drawn->cosmeticTime;
            break;
        }
    }
    StageFrame frame = builder.rebuildFrame(scene, record, shadowCosmeticTime);
    frame.readBack = readBack;
    return std::make_shared<const StageFrame>(std::move(frame));
}

} // namespace viewfit
