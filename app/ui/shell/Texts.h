#pragma once

#include <QStringList>

#include <algorithm>
#include <span>
#include <string>

namespace viewfit {

/// Writes a count with its noun, as in "1 frame" and "2,000 frames".
inline QString counted(std::integral auto count, QStringView noun)
{
    return QStringLiteral("%L1 %2%3").arg(count).arg(noun, count == 1 ? QStringView() : QStringView(u"s"));
}

inline QStringList toStringList(std::span<const std::string> texts)
{
    QStringList list;
    for (const std::string &text : texts)
        list << QString::fromStdString(text);
    return list;
}

/// The search fields match with this, which takes the words in any order and any case.
inline bool hasEveryWord(const QString &text, const QStringList &words)
{
    return std::ranges::all_of(words,
                               [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace viewfit
