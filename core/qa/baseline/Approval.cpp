#include "qa/baseline/Approval.h"

#include "formats/text/InputError.h"
#include "formats/text/Suggestion.h"
#include "formats/text/UserJson.h"
#include "io/Disk.h"
#include "io/Png.h"
#include "planner/policy/Format.h"
#include "qa/baseline/Baseline.h"

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

std::vector<CaseResult *> casesNamed(Report &report, std::span<const std::string> names)
{
    std::map<std::string, CaseResult *> byName;
    std::vector<std::string_view> known;
    for (CaseResult &result : report.cases) {
        byName.emplace(result.name, &result);
        known.emplace_back(result.name);
    }
    for (CaseResult &result : report.cases)
        byName.emplace(lowerCase(result.name), &result);

    std::vector<CaseResult *> chosen;
    std::set<const CaseResult *> taken;
    for (const std::string &name : names) {
        const auto found = byName.find(byName.contains(name) ? name : lowerCase(name));
        if (found == byName.end())
            throw InputError(
                formatted("{}: this run has no such case{}", name,
                          known.empty() ? "" : formatted("; did you mean {}?", nearestWord(name, known))));
        if (!found->second->approvable)
            throw InputError(name + ": cannot be approved. " + found->second->findings.at(0));
        if (taken.insert(found->second).second)
            chosen.push_back(found->second);
    }
    return chosen;
}

Snapshot readSnapshot(const QString &path, const CaseResult &result)
{
    const QByteArray bytes = readBytes(path, Snapshot::MaxBytes);
    try {
        Snapshot snapshot = snapshotFrom(parseUserJson(QByteArrayView(bytes)));
        if (digestOf(snapshot) != result.currentDigest || snapshot.name != result.name)
            throw InputError("is from another run than the report; run QA again");
        return snapshot;
    } catch (const InputError &error) {
        refusePath(path, error);
    }
}

/// Plans alone say nothing of the picture, so the next full run still has the old one to go by.
void keepPicture(Snapshot &snapshot, const Snapshot &before)
{
    if (!before.picture)
        return;
    PictureStamp stamp = *before.picture;
    const std::vector<Change> changes = changesBetween(before, snapshot);
    for (const char *part : {"setup", "policy", "plan"}) {
        if (const std::string list = listChanges(changes, part); !list.empty())
            stamp.predates += (stamp.predates.empty() ? "" : ", ") + list;
    }
    snapshot.drawn = before.drawn;
    snapshot.renderer = before.renderer;
    snapshot.picture = stamp;
}

/// An old report must not undo a newer approval, nor a report of one scene overwrite the baseline of another.
void checkStanding(const CaseResult &result, const StoredCase &stored, const std::string &wanted,
                   const QString &baseline)
{
    if (const std::string now = stored.digest(); now != result.baselineDigest && now != wanted)
        refusePath(
            baseline,
            u"its %1 is not the one that this run was compared with; check the folder, or run QA again"_s.arg(
                QString::fromStdString(result.name)));
}

void stage(BaselineUpdate &update, const CaseResult &result, const ReportFolder &out, const QString &baseline,
           const StoredCase &stored)
{
    if (result.status == Status::Removed) {
        checkStanding(result, stored, "", baseline);
        update.remove(result.name);
        return;
    }
    Snapshot snapshot = readSnapshot(out.snapshotPath(result.name), result);
    QByteArray png;
    if (snapshot.picture) {
        const QString path = out.picturePath(result.name, Picture::Current);
        png = readBytes(path, MaxPictureBytes);
        if (digestOf(png) != snapshot.picture->file)
            refusePath(path, u"is not the picture that the run made; run QA again"_s);
    } else if (stored.snapshot) {
        keepPicture(snapshot, *stored.snapshot);
    }
    checkStanding(result, stored, digestOf(snapshot), baseline);
    update.put(snapshot, png);
}

} // namespace

std::vector<CaseResult *> approve(Report &report, std::span<const std::string> names, const ReportFolder &out,
                                  const QString &baseline)
{
    out.checkApartFrom(baseline);
    std::vector<CaseResult *> chosen = casesNamed(report, names);
    if (chosen.empty())
        return chosen;
    const Baseline before(baseline);
    BaselineUpdate update(baseline);
    for (const CaseResult *result : chosen)
        stage(update, *result, out, baseline, before.find(result->name));
    update.commit();
    for (CaseResult *result : chosen)
        result->approved = result->status != Status::Passed || result->rendererChanged;
    return chosen;
}

} // namespace viewfit
