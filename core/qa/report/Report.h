#pragma once

#include "qa/baseline/Changes.h"
#include "qa/image/Flip.h"

#include <set>

namespace viewfit {

/// Worst first.
enum class Status : std::uint8_t { Error, Changed, Removed, New, Passed };
constexpr std::array<std::string_view, 5> StatusNames{"error", "changed", "removed", "new", "passed"};

constexpr std::string_view nameOf(Status status)
{
    return StatusNames[static_cast<std::size_t>(status)];
}

/// The pictures that a report may hold for a case.
enum class Picture : std::uint8_t { Current, Baseline, Map, Thumbnail };
constexpr std::array<std::string_view, 4> PictureNames{"current", "baseline", "map", "thumbnail"};

/// From the report's folder. It follows from the case's name alone, so no report can point outside its
/// folder.
QString pathOf(std::string_view caseName, Picture picture);

struct CaseResult
{
    std::string name;
    std::string title; ///< Of its screen.
    Status status = Status::Passed;
    std::vector<std::string> findings; ///< Why it did not pass, in sentences.
    std::vector<std::string> notes;    ///< What else differs.
    std::vector<std::string> warnings; ///< The model's own.
    double seconds = 0;                ///< That drawing and judging it took.
    std::vector<Change> changes;
    std::vector<std::string> breaches; ///< The drawn fields that are over budget.
    std::optional<FlipScore> flip;     ///< Absent unless two pictures of one size were compared.
    bool sizeChanged = false;
    bool rendererChanged = false;
    bool approvable = true; ///< False where this run has no sound picture of it, or the model is broken.
    bool approved = false;
    /// Digests of the two snapshots, by which approval tells that neither has been replaced since.
    std::string currentDigest;
    std::string baselineDigest;

    nlohmann::ordered_json plan; ///< The baseline's, for a removed case.
    nlohmann::ordered_json drawn;
    std::set<Picture> pictures; ///< Without Baseline where that is the same as Current.

    /// Approval does not lift a budget.
    bool fails() const { return status != Status::Passed && (!approved || !breaches.empty()); }
    /// Whether the baseline lacks something that this run could give it, or has a case that this run lacks.
    bool awaitsApproval() const;
    std::vector<std::string> planChanges() const;
};

struct Shard
{
    int index = 1; ///< From 1.
    int count = 1;
};

/// One QA run. Its JSON holds no time and no path, so merged shards give the very file that one run would.
struct Report
{
    static constexpr int Version = 1;

    nlohmann::ordered_json setup; ///< As in a Snapshot.
    nlohmann::ordered_json policy;
    std::string renderer; ///< Empty for a run of plans alone.
    FlipOptions flipOptions;
    std::string suite; ///< A digest of the cases of all shards, and of all that shapes them.
    Shard shard;
    std::string
        baseline; ///< In a shard of several, a digest of the whole baseline that it was compared with.
    bool updated = false; ///< The run went on to write itself into the baseline.
    std::vector<CaseResult> cases;

    bool plansOnly() const { return renderer.empty(); }
    bool passed() const { return std::ranges::none_of(cases, &CaseResult::fails); }
    std::ptrdiff_t count(Status status) const
    {
        return std::ranges::count(cases, status, &CaseResult::status);
    }
    std::string sceneName() const { return setup.value("scene", ""); }
    /// As in "33 cases: 2 changed, 31 passed".
    std::string summary() const;

    void sortWorstFirst();
};

nlohmann::ordered_json toJson(const FlipScore &score);
nlohmann::ordered_json toJson(const Report &report);
/// Throws an InputError that does not name the file.
Report reportFrom(const nlohmann::ordered_json &json);

std::string toHtml(const Report &report);
QByteArray toJunit(const Report &report);
/// Gives the cases the times that toJunit() wrote for them.
void readTimes(Report &report, const QByteArray &junit);

} // namespace viewfit
