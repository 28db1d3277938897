#include "ui/shell/Preferences.h"

#include "io/StoredPath.h"

#include <QFile>

namespace viewfit {

Preferences::Preferences(bool stored) : m_settings(stored ? std::make_unique<QSettings>() : nullptr) {}

QVariant Preferences::value(const QString &key, const QVariant &fallback) const
{
    // A settings file holds only text.
    QVariant found = m_settings ? m_settings->value(key, fallback) : m_values.value(key, fallback);
    return found.convert(fallback.metaType()) ? found : fallback;
}

void Preferences::setValue(const QString &key, const QVariant &value)
{
    if (m_settings)
        m_settings->setValue(key, value);
    else
        m_values[key] = value;
}

void Preferences::setSecret(const QString &key, const QString &secret)
{
    if (m_settings) {
        m_settings->setValue(key, QString());
        m_settings->sync();
        QFile::setPermissions(m_settings->fileName(), QFile::ReadOwner | QFile::WriteOwner);
    }
    setValue(key, secret);
    if (m_settings)
        m_settings->sync();
}

QStringList Preferences::paths(const QString &key) const
{
    QStringList list = value(key, QStringList()).toStringList();
    std::ranges::transform(list, list.begin(), expandHome);
    return list;
}

void Preferences::setPaths(const QString &key, QStringList list)
{
    std::ranges::transform(list, list.begin(), abbreviateHome);
    setValue(key, list);
}

void Preferences::addRecent(const QString &key, const QString &path)
{
    constexpr qsizetype MostRecent = 8;
    QStringList list = QStringList(path) + paths(key);
    list.removeDuplicates();
    setPaths(key, list.mid(0, MostRecent));
}

} // namespace viewfit
