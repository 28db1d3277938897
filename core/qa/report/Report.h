#pragma once

#include "qa/baseline/Changes.h"
#include "qa/image/Flip.h"

#include <set>

namespace viewfit {

/// The worst status comes first.
enum class Status : std::uint8_t { Error, Changed, Removed, New, Passed };
constexpr std::array<std::string_view, 5> StatusNames{"error", "changed", "removed", "new", "passed"};

constexpr std::string_view nameOf(Status status)
{
    return StatusNames[static_cast<std::size_t>(status)];
}

/// A report may hold these pictures for a case.
enum class Picture : std::uint8_t { Current, Baseline, Map, Thumbnail };
constexpr std::array<std::string_view, 4> PictureNames{"current", "baseline", "map", "thumbnail"};

/// Returns a path within the report's folder. It follows from the name alone, so no report can point outside.
QString pathOf(std::string_view caseName, Picture picture);

struct CaseResult
{
    std::string name;
    std::string title; ///< The title is that of its screen.
    Status status = Status::Passed;
    std::vector<std::string> findings; ///< These sentences say why it did not pass.
    std::vector<std::string> notes;    ///< These say what else differs.
    std::vector<std::string> warnings; ///< These come from the model itself.
    double seconds = 0;                ///< Drawing and comparing it took this long.
    std::vector<Change> changes;
    std::vector<std::string> breaches; ///< Names the drawn fields that are over budget.
    std::optional<FlipScore> flip;     ///< It is set only if two pictures of one size were compared.
    bool sizeChanged = false;
    bool rendererChanged = false;
    bool approvable = true; ///< It is false if this run has no sound picture of it, or the model is broken.
    bool approved = false;
    /// By these digests of the two snapshots, approval tells that neither has been replaced since.
    std::string currentDigest;
    std::string baselineDigest;

    nlohmann::ordered_json plan; ///< A removed case has the baseline's plan.
    nlohmann::ordered_json drawn;
    std::set<Picture> pictures; ///< Baseline is left out where it is the same as Current.

    /// Approval does not lift a budget.
    bool fails() const { return status != Status::Passed && (!approved || !breaches.empty()); }
    /// Returns whether the baseline lacks something that this run could give it, or has a case that it lacks.
    bool awaitsApproval() const;
    std::vector<std::string> planChanges() const;
};

struct Shard
{
    int index = 1; ///< Shards count from 1.
    int count = 1;
};

/// Says when and where a run was made. It is kept in the JUnit file, with the times.
struct Provenance
{
    std::string time;     ///< It is in UTC, as ISO 8601 writes it.
    std::string commit;   ///< It is empty outside a git repository.
    std::string baseline; ///< It counts from the working folder, and is empty if it lies outside that.

    /// Describes a run that begins now, against this baseline.
    static Provenance ofRun(const QString &baseline);

    /// Returns text such as "Ran on 2031-05-04 at 09:30 UTC, on commit 1a2b3c4d5e6f".
    std::string sentence() const;
};

/// Holds one QA run. Its JSON has no time or path, so merged shards give the very file that one run would.
struct Report
{
    static constexpr int Version = 1;

    nlohmann::ordered_json setup; ///< It has the same form as in a Snapshot.
    nlohmann::ordered_json policy;
    std::string renderer; ///< A run of plans alone leaves it empty.
    FlipOptions flipOptions;
    std::string suite; ///< Digests the cases of all shards, and all that shapes them.
    Shard shard;
    std::string
        baseline; ///< In one shard of several, this digests the whole baseline that it was compared with.
    bool updated = false; ///< The run went on to write itself into the baseline.
    std::vector<CaseResult> cases;
    Provenance provenance;

    bool plansOnly() const { return renderer.empty(); }
    bool isOfGame() const { return setup.contains("game"); }
    bool passed() const { return std::ranges::none_of(cases, &CaseResult::fails); }
    std::ptrdiff_t count(Status status) const
    {
        return std::ranges::count(cases, status, &CaseResult::status);
    }
    std::string sceneName() const { return setup.value("scene", ""); }
    /// Returns text such as "33 cases: 2 changed, 31 passed".
    std::string summary() const;

    void sortWorstFirst();
};

nlohmann::ordered_json toJson(const FlipScore &score);
nlohmann::ordered_json toJson(const Report &report);
/// Throws an InputError that does not name the file.
Report reportFrom(const nlohmann::ordered_json &json);

std::string toHtml(const Report &report);
QByteArray toJunit(const Report &report);
/// Returns a summary that is short enough for a comment on a pull request.
std::string toMarkdown(const Report &report);
/// Gives a report the times and the provenance that toJunit() wrote for it.
void readJunit(Report &report, const QByteArray &junit);

} // namespace viewfit
