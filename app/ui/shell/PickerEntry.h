#pragma once

#include <QVariantMap>

namespace viewfit {

/// Makes one line of a Picker's list.
inline QVariantMap pickerEntry(const QString &title, const QString &detail)
{
    return {{QStringLiteral("title"), title}, {QStringLiteral("detail"), detail}};
}

} // namespace viewfit
