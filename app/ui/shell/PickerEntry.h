#pragma once

#include <QVariantMap>

namespace viewfit {

/// Makes one line of a Picker's list.
inline QVariantMap pickerEntry(const QString &title, const QString &detail)
{
    return {{QStringLiteral("title"), title}, {QStringLiteral("detail"), detail}};
}

/// Makes a list whose lines have no detail.
inline QVariantList pickerEntries(const QStringList &titles)
{
    QVariantList entries;
    for (const QString &title : titles)
        entries << pickerEntry(title, {});
    return entries;
}

} // namespace viewfit
