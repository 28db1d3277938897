#pragma once

#include <QStringList>

#include <ranges>

namespace viewfit {

/// Returns the place of a name. It prefers a match in the same letter case, and otherwise takes any.
std::optional<std::size_t> findName(const QStringList &names, const QString &name);
/// Works as findName(), but throws a ModelError that offers the nearest. `kind` is a noun such as "clip".
std::size_t requireName(const QString &owner, const QString &kind, const QStringList &names,
                        const QString &name);
/// `names` must not be empty.
QString nearestName(const QStringList &names, const QString &name);

QStringList namesOf(const std::ranges::range auto &items)
{
    QStringList names;
    for (const auto &item : items)
        names << item.name;
    return names;
}

} // namespace viewfit
