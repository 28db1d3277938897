#pragma once

#include <QSettings>
#include <QtQmlIntegration/qqmlintegration.h>

#include <memory>

namespace viewfit {

/// Holds what the window remembers between launches: its theme, its panes and the recent files.
class Preferences : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The inspector owns it")

public:
    /// One that is not `stored` starts from the defaults and leaves nothing behind, as a screenshot needs.
    explicit Preferences(bool stored);

    Q_INVOKABLE QVariant value(const QString &key, const QVariant &fallback) const;
    Q_INVOKABLE void setValue(const QString &key, const QVariant &value);

    /// From then on only its owner can read the settings' file.
    void setSecret(const QString &key, const QString &secret);

    QStringList paths(const QString &key) const;
    void setPaths(const QString &key, QStringList list);
    /// Puts a path at the front of such a list, and keeps the list short.
    void addRecent(const QString &key, const QString &path);

private:
    std::unique_ptr<QSettings> m_settings;
    QVariantHash m_values;
};

} // namespace viewfit
