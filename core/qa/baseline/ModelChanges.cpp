#include "qa/baseline/ModelChanges.h"

#include "planner/policy/Format.h"
#include "qa/baseline/Changes.h"

#include <cmath>

namespace viewfit {

namespace {

using Sentences = std::vector<std::string>;

// Quantising and compressing a model stay well inside these.
constexpr double LengthTolerance = 0.002; ///< This is a share of the model's diagonal.
constexpr double AreaTolerance = 0.02;
constexpr double MoveTolerance = 0.01; ///< This too is a share of the diagonal.
constexpr double TurnTolerance = 0.04; ///< This equals one joint turned by two degrees throughout.
constexpr double SecondsTolerance = 0.02;
constexpr int ThumbnailTolerance = 3;

template <std::size_t Count>
double distanceBetween(const std::array<double, Count> &a, const std::array<double, Count> &b)
{
    double sum = 0;
    for (std::size_t i = 0; i < Count; ++i)
        sum += (a[i] - b[i]) * (a[i] - b[i]);
    return std::sqrt(sum);
}

bool isSameTexture(const ModelFacts::Texture &a, const ModelFacts::Texture &b)
{
    const auto isNear = [](uchar one, uchar other) { return std::abs(one - other) <= ThumbnailTolerance; };
    return a.size == b.size
           && (a.digest == b.digest
               || ((a.lossy || b.lossy) && std::ranges::equal(a.thumbnail, b.thumbnail, isNear)));
}

/// Pairs off those that are alike, and says what has become of the rest. `detail` goes after "changed".
template <typename Fact>
void describeList(Sentences &sentences, std::string_view kind, std::vector<Fact> before,
                  std::vector<Fact> after, auto isAlike, auto detail)
{
    constexpr std::size_t MostListed = 8;
    const auto takeMatch = [&after](auto matches) {
        const auto found = std::ranges::find_if(after, matches);
        std::optional<Fact> match = found == after.end() ? std::nullopt : std::optional(*found);
        if (match)
            after.erase(found);
        return match;
    };
    for (const bool byName : {true, false}) {
        std::erase_if(before, [&](const Fact &old) {
            return takeMatch([&](const Fact &now) {
                       return (!byName || now.name == old.name) && isAlike(old, now);
                   })
                .has_value();
        });
    }
    // One that has no name of its own is called by its kind already, as in "clip 2".
    const auto subjectOf = [prefix = std::string(kind) + ' '](const Fact &fact) {
        return fact.name.starts_with(prefix) ? fact.name : prefix + fact.name;
    };
    Sentences lines;
    for (const Fact &old : before) {
        const auto namesake = takeMatch([&](const Fact &now) { return now.name == old.name; });
        lines.push_back(
            formatted("{} {}.", subjectOf(old), namesake ? "changed" + detail(old, *namesake) : "is gone"));
    }
    for (const Fact &now : after)
        lines.push_back(subjectOf(now) + " is new.");
    if (const std::size_t count = lines.size(); count > MostListed + 1) {
        lines.resize(MostListed);
        lines.push_back(formatted("{} more {}s changed, are gone or are new.", count - MostListed, kind));
    }
    std::ranges::move(lines, std::back_inserter(sentences));
}

std::string textOfTriple(const ModelFacts::Triple &values, std::string_view joint, double precision)
{
    const auto shown = [&](std::size_t axis) {
        return std::abs(values[axis]) < precision / 100 ? 0 : values[axis];
    };
    return formatted("{1:.4g}{0}{2:.4g}{0}{3:.4g}", joint, shown(0), shown(1), shown(2));
}

Sentences describeOwnChanges(const ModelFacts &before, const ModelFacts &after)
{
    const double diagonal = distanceBetween(before.size, {});
    const double slack = LengthTolerance * diagonal;
    const bool resized = distanceBetween(before.size, after.size) > slack;
    const bool moved = distanceBetween(before.centre, after.centre) > slack;
    Sentences sentences;
    if (resized)
        sentences.push_back(formatted("The model's size changed from {} m to {} m.",
                                      textOfTriple(before.size, " × ", slack),
                                      textOfTriple(after.size, " × ", slack)));
    if (moved)
        sentences.push_back(formatted(
            "The model's place against its origin changed: its centre was at ({}) m, and is at ({}) m.",
            textOfTriple(before.centre, ", ", slack), textOfTriple(after.centre, ", ", slack)));

    // What has only grown or moved with the whole is no further news.
    const double ratio = diagonal > 0 ? distanceBetween(after.size, {}) / diagonal : 1;
    const auto followsWhole = [&](const ModelFacts::Part &old, const ModelFacts::Part &now, bool withWhole) {
        const double scale = withWhole ? ratio : 1;
        ModelFacts::Part expected = old;
        for (std::size_t i = 0; withWhole && i < 3; ++i) {
            expected.size[i] *= scale;
            expected.centre[i] = after.centre[i] + scale * (old.centre[i] - before.centre[i]);
        }
        return distanceBetween(expected.size, now.size) <= scale * slack
               && distanceBetween(expected.centre, now.centre) <= scale * slack
               && std::abs(scale * scale * old.area - now.area)
                      <= AreaTolerance * now.area + std::pow(scale * slack, 2);
    };
    describeList(
        sentences, "part", before.parts, after.parts,
        [&](const auto &old, const auto &now) {
            return followsWhole(old, now, false) || ((resized || moved) && followsWhole(old, now, true));
        },
        [](const auto &old, const auto &now) {
            return old.triangles == now.triangles ? std::string()
                                                  : formatted(", from {} triangles to {}",
                                                              grouped(old.triangles), grouped(now.triangles));
        });

    describeList(sentences, "texture", before.textures, after.textures, isSameTexture,
                 [](const auto &old, const auto &now) {
                     return old.size == now.size
                                ? std::string()
                                : formatted(", from {} × {} to {} × {}", old.size.width(), old.size.height(),
                                            now.size.width(), now.size.height());
                 });

    // A game asks for a clip by its name.
    const auto lasts = [](const auto &old, const auto &now) {
        return std::abs(old.seconds - now.seconds) <= SecondsTolerance;
    };
    const auto movesAlike = [&](ModelFacts::Sketch old, const ModelFacts::Sketch &now, double scale) {
        std::ranges::transform(old, old.begin(), [scale](double sum) { return scale * sum; });
        return distanceBetween(old, now) <= scale * MoveTolerance * diagonal;
    };
    describeList(
        sentences, "clip", before.clips, after.clips,
        [&](const auto &old, const auto &now) {
            return old.name == now.name && lasts(old, now)
                   && distanceBetween(old.turns, now.turns) <= TurnTolerance
                   && (movesAlike(old.moves, now.moves, 1)
                       || (resized && movesAlike(old.moves, now.moves, ratio)));
        },
        [&](const auto &old, const auto &now) {
            return lasts(old, now) ? std::string()
                                   : formatted(", from {:.3g} s to {:.3g} s", old.seconds, now.seconds);
        });
    return sentences;
}

} // namespace

Sentences describeModelChanges(const ModelFacts &before, const ModelFacts &after)
{
    Sentences sentences = describeOwnChanges(before, after);
    std::vector<ModelFacts> gone;
    std::vector<ModelFacts> joined = after.cast;
    for (const ModelFacts &old : before.cast) {
        const auto namesake = std::ranges::find(joined, old.name, &ModelFacts::name);
        if (namesake == joined.end()) {
            gone.push_back(old);
            continue;
        }
        for (const std::string &sentence : describeOwnChanges(old, *namesake))
            sentences.push_back(old.name + ": " + sentence);
        joined.erase(namesake);
    }
    describeList(
        sentences, "cast file", gone, joined,
        [](const auto &old, const auto &now) { return describeOwnChanges(old, now).empty(); },
        [](const auto &, const auto &) { return std::string(); });
    return sentences;
}

bool areRelated(const ModelFacts &one, const ModelFacts &other)
{
    const auto isSamePart = [](const ModelFacts::Part &a, const ModelFacts::Part &b) {
        return a.name == b.name && a.triangles == b.triangles;
    };
    return std::ranges::find_first_of(one.parts, other.parts, isSamePart) != one.parts.end()
           || std::ranges::find_first_of(one.textures, other.textures, isSameTexture) != one.textures.end();
}

} // namespace viewfit
