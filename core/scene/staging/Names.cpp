#include "scene/staging/Names.h"

#include "asset/model/ModelError.h"
#include "formats/text/Suggestion.h"

namespace viewfit {

using namespace Qt::StringLiterals;

std::optional<std::size_t> findName(const QStringList &names, const QString &name)
{
    const qsizetype exact = names.indexOf(name);
    const qsizetype place = exact >= 0 ? exact : names.indexOf(name, 0, Qt::CaseInsensitive);
    return place >= 0 ? std::optional(static_cast<std::size_t>(place)) : std::nullopt;
}

QString nearestName(const QStringList &names, const QString &name)
{
    std::vector<std::string> texts;
    std::ranges::transform(names, std::back_inserter(texts), &QString::toStdString);
    const std::vector<std::string_view> candidates(texts.begin(), texts.end());
    return QString::fromUtf8(nearestWord(name.toStdString(), candidates));
}

std::size_t requireName(const QString &owner, const QString &kind, const QStringList &names,
                        const QString &name)
{
    if (const auto place = findName(names, name))
        return *place;
    const QString lacks = u"%1: no %2 named \"%3\""_s.arg(owner, kind, name);
    if (names.isEmpty())
        throw ModelError(lacks + u"; it has none");

    constexpr qsizetype MostListed = 8;
    QStringList listed = names.mid(0, MostListed);
    if (names.size() > MostListed)
        listed << u"and %1 more, which `viewfit info` lists"_s.arg(names.size() - MostListed);
    throw ModelError(
        u"%1; did you mean \"%2\"? It has %3"_s.arg(lacks, nearestName(names, name), listed.join(u", ")));
}

} // namespace viewfit
