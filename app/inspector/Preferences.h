#pragma once

#include <QSettings>
#include <QtQmlIntegration/qqmlintegration.h>

#include <memory>

namespace viewfit {

/// What the window remembers between launches: its theme, its panes and the recent files.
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

    /// A list of paths, the latest first.
    QStringList recent(const QString &key) const { return value(key, QStringList()).toStringList(); }
    void addRecent(const QString &key, const QString &path);

private:
    std::unique_ptr<QSettings> m_settings;
    QVariantHash m_values;
};

} // namespace viewfit
