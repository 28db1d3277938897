#include "qa/baseline/Baseline.h"

#include "formats/text/InputError.h"
#include "formats/text/UserJson.h"
#include "io/FileWriter.h"
#include "io/Png.h"

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

constexpr auto CaseEnding = ".case.json"_L1;
constexpr auto PictureEnding = ".png"_L1;
constexpr auto RemovalEnding = ".remove"_L1;
constexpr auto Accepted = ".accepted"_L1;

StoredCase readCase(const QString &path)
{
    if (!QFileInfo::exists(path))
        return {};
    const QByteArray bytes = readBytes(path, Snapshot::MaxBytes);
    bool isNewer = false;
    try {
        const nlohmann::ordered_json json = parseUserJson(QByteArrayView(bytes));
        isNewer =
            json.contains("version") && json["version"].is_number() && json["version"] > Snapshot::Version;
        checkVersion(json, Snapshot::Version);
        return {snapshotFrom(json)};
    } catch (const InputError &error) {
        if (isNewer)
            refusePath(path, error);
        const QString message =
            QFileInfo(path).fileName() + u": " + QString::fromUtf8(error.what()).left(300);
        return {.damage = message.toStdString()};
    }
}

} // namespace

Baseline::Baseline(const QString &folder) : m_folder(folder)
{
    if (QFileInfo(folder).isFile())
        refusePath(folder, u"is a file, and a baseline is a folder"_s);
    if (m_folder.exists(Accepted))
        const BaselineUpdate completion(folder);
}

StoredCase Baseline::find(std::string_view name) const
{
    return readCase(m_folder.filePath(fileStem(name) + CaseEnding));
}

QString Baseline::picturePath(std::string_view name) const
{
    return m_folder.filePath(fileStem(name) + PictureEnding);
}

std::string Baseline::digest() const
{
    std::string digests;
    for (const std::string &name : namesBesides({})) {
        const QString picture = picturePath(name);
        digests += find(name).digest()
                   + (QFileInfo::exists(picture) ? digestOf(readBytes(picture, MaxPictureBytes)) : "") + '\n';
    }
    return digestOf(QByteArrayView(digests));
}

bool Baseline::holdsPicture(const QString &path)
{
    return path.endsWith(PictureEnding) && QFileInfo::exists(path.chopped(PictureEnding.size()) + CaseEnding);
}

std::vector<std::string> Baseline::namesBesides(const std::set<std::string> &names) const
{
    std::set<QString> known;
    for (const std::string &name : names)
        known.insert(fileStem(name));

    std::vector<std::string> others;
    for (const QString &file : m_folder.entryList({u'*' + CaseEnding}, QDir::Files, QDir::Name)) {
        const QString stem = file.chopped(CaseEnding.size());
        if (known.contains(stem))
            continue;
        // A damaged case goes by its stem. A file under any other name is somebody's copy, and is left alone.
        const StoredCase stored = readCase(m_folder.filePath(file));
        std::string name = stored.snapshot ? stored.snapshot->name : stem.toStdString();
        if (fileStem(name) == stem)
            others.push_back(std::move(name));
    }
    return others;
}

BaselineUpdate::BaselineUpdate(const QString &folder)
    : m_folder(folder),
      m_incoming(m_folder.filePath(u".incoming"_s)),
      m_lock(folder, std::chrono::minutes(1)),
      m_incomingMark(m_incoming.path())
{
    moveAcceptedIn();
    m_incoming.removeRecursively();
    makeFolder(m_incoming.path());
}

BaselineUpdate::~BaselineUpdate()
{
    m_incoming.removeRecursively();
}

void BaselineUpdate::put(const Snapshot &snapshot, const QByteArray &png)
{
    const QString stem = m_incoming.filePath(fileStem(snapshot.name));
    saveBytes(stem + CaseEnding, InternalFile, toText(snapshot));
    if (!png.isEmpty())
        saveBytes(stem + PictureEnding, InternalFile, png);
}

void BaselineUpdate::remove(std::string_view name)
{
    saveBytes(m_incoming.filePath(fileStem(name) + RemovalEnding), InternalFile, "");
}

void BaselineUpdate::commit()
{
    const auto uninterrupted = deferTermination();
    moveOver(m_incoming.path(), m_folder.filePath(Accepted));
    moveAcceptedIn();
}

void BaselineUpdate::moveAcceptedIn()
{
    QDir accepted(m_folder.filePath(Accepted));
    for (const QString &file : accepted.entryList(QDir::Files)) {
        if (!file.endsWith(RemovalEnding)) {
            moveOver(accepted.filePath(file), m_folder.filePath(file));
            continue;
        }
        for (const auto ending : {CaseEnding, PictureEnding})
            m_folder.remove(file.chopped(RemovalEnding.size()) + ending);
    }
    accepted.removeRecursively();
}

} // namespace viewfit
