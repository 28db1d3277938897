#include "io/StoredPath.h"

#include "io/Disk.h"

using namespace Qt::StringLiterals;

namespace viewfit {

namespace {

/// Returns the home folder as named and as it really is, each ending in a slash, or none if it is the root.
QStringList homeFolders()
{
    if (QDir::home().isRoot())
        return {};
    return {QDir::homePath() + u'/', realPathOf(QDir::homePath()) + u'/'};
}

} // namespace

QString abbreviateHome(const QString &path)
{
    for (const QString &home : homeFolders()) {
        if (QString(path + u'/').startsWith(home))
            return u'~' + path.sliced(home.size() - 1);
    }
    return path;
}

QString expandHome(const QString &path)
{
    return path == u"~" || path.startsWith(u"~/") ? QDir::homePath() + path.sliced(1) : path;
}

QString storedPathFrom(const QDir &folder, const QString &path)
{
    const QString absolute = QDir::cleanPath(folder.absoluteFilePath(path));
    QString abbreviated = abbreviateHome(absolute);
    const QString base = abbreviateHome(QDir::cleanPath(folder.absolutePath()));
    if (abbreviated.startsWith(u'~') && !base.startsWith(u'~'))
        return abbreviated;
    // Both paths are put under one name of the home folder, should it have two.
    const QString relative = QDir(expandHome(base)).relativeFilePath(expandHome(abbreviated));
    return expandHome(relative) == relative ? relative : u"./" + relative;
}

QString resolveStoredPath(const QDir &folder, QString stored)
{
    return QDir::cleanPath(folder.absoluteFilePath(expandHome(stored.replace(u'\\', u'/'))));
}

QString withoutHome(QString text)
{
    for (const QString &home : homeFolders())
        text.replace(home, text.startsWith(home) ? u"~/"_s : u"/~/"_s);
    return text;
}

} // namespace viewfit
