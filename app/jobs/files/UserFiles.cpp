#include "jobs/files/UserFiles.h"

#include "formats/documents/LoadFile.h"
#include "formats/documents/PolicyFile.h"
#include "formats/documents/ScreensFile.h"
#include "formats/text/Table.h"
#include "io/Disk.h"
#include "jobs/files/FileKinds.h"
#include "jobs/files/Projects.h"

#include <QDir>
#include <QTextStream>
#include <nlohmann/json.hpp>

namespace viewfit {
namespace {

constexpr QLatin1StringView PresetFolder(":/viewfit/loads/");

} // namespace

std::string readText(const QString &path, std::size_t limit)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        refusePath(path, file.errorString());
    return QTextStream(&file).read(static_cast<qint64>(limit) + 1).toStdString();
}

Policy loadPolicy(const QString &path)
{
    if (holdsProject(path))
        return loadProject(path).policy;
    return parsePolicy(readText(path, MaxPolicyBytes), path.toStdString());
}

void savePolicy(const Policy &policy, const QString &path)
{
    saveBytes(path, kinds::Policy, toJson(policy).dump(2) + '\n');
}

std::vector<ScreenEntry> loadScreens(const QString &path)
{
    return parseScreens(readText(path, MaxScreensBytes), path.toStdString());
}

void saveScreens(std::span<const ScreenEntry> entries, const QString &path)
{
    // Without the byte order mark, Excel takes a CSV for the system's code page.
    const nlohmann::ordered_json list = toJson(entries);
    saveBytes(path, kinds::Screens,
              path.endsWith(u".json", Qt::CaseInsensitive) ? list.dump(2) + '\n' : "\uFEFF" + toCsv(list));
}

QStringList presetLoads()
{
    QStringList names;
    for (const QFileInfo &file : QDir(PresetFolder).entryInfoList())
        names << file.completeBaseName();
    names.sort();
    return names;
}

Load openLoad(const QString &nameOrPath)
{
    const bool preset = presetLoads().contains(nameOrPath.toLower());
    const QFileInfo file(preset ? PresetFolder + nameOrPath.toLower() + u".json" : nameOrPath);
    if (!file.exists() && file.baseName() == nameOrPath)
        refusePath(nameOrPath, u"no such file or preset; the presets are " + presetLoads().join(u", "));
    Load load = parseLoad(readText(file.filePath(), MaxLoadBytes), nameOrPath.toStdString());
    load.name = (preset ? file.completeBaseName() : file.fileName()).toStdString();
    return load;
}

} // namespace viewfit
