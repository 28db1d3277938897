#include "import/ImportContext.h"

#include "io/StoredPath.h"

#include <QLocale>
#include <QUrl>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

/// Finds a relative path as Windows or macOS would, whatever its letter case and Unicode form. Returns an
/// empty string if there is no such file.
QString findLoosely(const QDir &folder, const QString &relative)
{
    QString path = folder.path();
    for (const QString &name : relative.split(u'/', Qt::SkipEmptyParts)) {
        QString match = name;
        if (!QFileInfo::exists(path + u'/' + name)) {
            const QString wanted = name.normalized(QString::NormalizationForm_C);
            const QStringList entries = QDir(path).entryList(QDir::AllEntries | QDir::Hidden, QDir::Name);
            const auto found = std::ranges::find_if(entries, [&](const QString &entry) {
                return entry.normalized(QString::NormalizationForm_C).compare(wanted, Qt::CaseInsensitive)
                       == 0;
            });
            if (found == entries.end())
                return {};
            match = *found;
        }
        path += u'/' + match;
    }
    return path;
}

QString withoutFileScheme(const QString &reference)
{
    return reference.startsWith(u"file:///", Qt::CaseInsensitive) ? reference.mid(7) : reference;
}

QString plainPathOf(const QString &reference)
{
    return QUrl::fromPercentEncoding(withoutFileScheme(reference).toUtf8()).replace(u'\\', u'/');
}

bool isUrl(const QString &plainPath)
{
    return plainPath.indexOf(u"://") > 1 || plainPath.startsWith(u"//");
}

void addOnce(QStringList &messages, const QString &message)
{
    constexpr qsizetype MostMessages = 100;
    if (messages.size() < MostMessages && !messages.contains(message))
        messages << message;
}

} // namespace

ImportContext::ImportContext(QString path, const Limits &limits)
    : m_path(std::move(path)), m_limits(limits), m_sources{QFileInfo(m_path).absoluteFilePath()}
{
}

QByteArray ImportContext::read(const QString &path)
{
    const QFileInfo info(path);
    m_sources.stamps.try_emplace(info.absoluteFilePath(), FileStamp::of(path));
    if (!info.isFile())
        throw ModelError(!info.exists() ? u"no such file"_s
                         : info.isDir() ? u"a folder, not a file"_s
                                        : u"not a regular file"_s);
    if (info.size() > m_limits.fileBytes)
        throw LimitError(u"larger than the limit of "_s
                         + QLocale::c().formattedDataSize(m_limits.fileBytes, 0));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw ModelError(file.errorString());
    QByteArray bytes = file.readAll();
    if (bytes.isEmpty())
        throw ModelError(u"the file is empty"_s);
    if (bytes.startsWith("version https://git-lfs"))
        throw ModelError(u"a Git LFS pointer, not the file itself; run `git lfs pull`"_s);
    return bytes;
}

ImportContext::Location ImportContext::locate(const QString &reference) const
{
    const QDir folder = QFileInfo(m_path).dir();
    const QString plain = plainPathOf(reference);
    for (const QString &exact : {SideFile::linkedName(reference), plain}) {
        if (folder.exists(exact))
            return {folder.filePath(exact)};
    }
    for (const QString &relative : {plain, withoutFileScheme(reference).replace(u'\\', u'/')}) {
        if (const QString found = findLoosely(folder, relative); !found.isEmpty())
            return {found};
    }

    // Exporters write the paths of the machine that they ran on, and the files travel beside the model.
    const QString name = plain.section(u'/', -1);
    for (const QString &relative : {plain.section(u'/', -2), name, QString(u"textures/" + name)}) {
        if (const QString found = findLoosely(folder, relative); !found.isEmpty())
            return {found, true};
    }
    return {folder.filePath(plain)};
}

QByteArray ImportContext::readSideFile(const QString &reference, SideFile::Role role)
{
    const QString plain = plainPathOf(reference);
    if (isUrl(plain))
        throw ModelError(u"a URL, and Viewfit reads only local files"_s);
    const auto [path, isElsewhere] = locate(reference);
    QByteArray bytes = read(path);

    const QDir folder = QFileInfo(m_path).absoluteDir();
    const QString absolute = QFileInfo(path).absoluteFilePath();
    const QString relative = folder.relativeFilePath(absolute);
    if (isElsewhere)
        warn(u"%1 is not there, so %2 stands in, which has the same name"_s.arg(shownName(reference),
                                                                                relative));
    const bool staysInside = isElsewhere || (QDir::isRelativePath(plain) && !plain.contains(u".."));
    const auto [entry, isNew] = m_sideFileOf.try_emplace(reference, m_sources.sideFiles.size());
    if (isNew)
        m_sources.sideFiles.push_back({reference, QDir::current().absoluteFilePath(path), role,
                                       staysInside && !relative.startsWith(u"../")});
    else if (role == SideFile::Role::Data)
        m_sources.sideFiles[entry->second].role = role;
    return bytes;
}

void ImportContext::setRole(const QString &reference, SideFile::Role role)
{
    if (const auto entry = m_sideFileOf.find(reference); entry != m_sideFileOf.end())
        m_sources.sideFiles[entry->second].role = role;
}

void ImportContext::mention(const QString &reference)
{
    if (!reference.isEmpty() && !isUrl(plainPathOf(reference)) && !m_sideFileOf.contains(reference))
        m_sources.unread << QFileInfo(locate(reference).path).absoluteFilePath();
}

QString ImportContext::shownName(const QString &reference)
{
    // Reports are passed on, so the folders of the machine that the model was made on stay out of them.
    const QString plain = plainPathOf(reference);
    const bool isAbsolute = plain.startsWith(u'/') || plain.indexOf(u":/") == 1;
    return isAbsolute && !isUrl(plain) ? u"…/" + plain.section(u'/', -1) : withoutHome(plain);
}

void ImportContext::warn(const QString &message)
{
    addOnce(m_warnings, message);
}

void ImportContext::warnOfBrokenFile(const QString &message)
{
    warn(message);
    addOnce(m_errors, message);
}

} // namespace viewfit
