#pragma once

#include <QStringList>

#include <string>
#include <vector>

namespace viewfit {

inline std::vector<std::string> toStdStrings(const QStringList &texts)
{
    std::vector<std::string> strings;
    for (const QString &text : texts)
        strings.push_back(text.toStdString());
    return strings;
}

} // namespace viewfit
