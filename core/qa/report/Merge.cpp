#include "qa/report/Merge.h"

#include "formats/text/InputError.h"
#include "io/FileWriter.h"
#include "io/Png.h"
#include "planner/policy/Format.h"

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

struct Part
{
    const ReportFolder *folder = nullptr;
    Report report;
};

QStringList filesOf(const CaseResult &result, const ReportFolder &folder)
{
    QStringList files;
    for (const Picture picture : result.pictures)
        files << folder.picturePath(result.name, picture);
    if (!result.currentDigest.empty())
        files << folder.snapshotPath(result.name);
    return files;
}

std::map<int, Part> loadAll(std::span<const ReportFolder> shards, const ReportFolder &out)
{
    std::map<int, Part> parts;
    for (const ReportFolder &folder : shards) {
        if (isSamePlace(folder.path(), out.path()))
            refusePath(out.path(), u"is one of the shards; merge into another folder"_s);
        Report report = folder.load();
        const auto [index, count] = report.shard;
        if (report.updated || std::ranges::any_of(report.cases, &CaseResult::approved))
            refusePath(
                folder.path(),
                u"was made with --update, or has been approved, so its cases would pass unchecked; run it again without"_s);
        if (!parts.empty()) {
            const Part &first = parts.begin()->second;
            if (report.suite != first.report.suite || count != first.report.shard.count)
                refusePath(folder.path(),
                           u"is not of the same run as %1: the scene, the policy, the screens or the "
                           u"number of shards differ"_s.arg(first.folder->path()));
            if (report.baseline != first.report.baseline)
                refusePath(folder.path(),
                           u"was compared with another baseline than %1 was"_s.arg(first.folder->path()));
        }
        if (parts.contains(index))
            refusePath(folder.path(), u"is shard %1/%2, and so is %3"_s.arg(index).arg(count).arg(
                                          parts[index].folder->path()));
        for (const CaseResult &result : report.cases) {
            for (const QString &file : filesOf(result, folder)) {
                if (!QFileInfo::exists(file))
                    refusePath(file, u"is missing from its shard"_s);
            }
        }
        parts[index] = {&folder, std::move(report)};
    }
    const int count = parts.begin()->second.report.shard.count;
    for (int index = 1; index <= count; ++index) {
        if (!parts.contains(index))
            throw InputError(
                formatted("shard {}/{} is missing, so the report would pass over its cases", index, count));
    }
    return parts;
}

void copyFiles(const CaseResult &result, const ReportFolder &from, const ReportFolder &to)
{
    const QStringList sources = filesOf(result, from);
    const QStringList copies = filesOf(result, to);
    for (qsizetype i = 0; i < sources.size(); ++i)
        saveBytes(copies[i], InternalFile, readBytes(sources[i], MaxPictureBytes));
}

} // namespace

Report merge(std::span<const ReportFolder> shards, const ReportFolder &out)
{
    const std::map<int, Part> parts = loadAll(shards, out);
    Report merged = parts.at(1).report;
    merged.shard = {};
    merged.baseline.clear();
    merged.cases.clear();
    std::set<std::string> renderers{merged.renderer};
    out.checkReplaceable();
    const FolderLock lock(out.path());
    out.clear();
    for (const auto &[index, part] : parts) {
        if (renderers.insert(part.report.renderer).second)
            merged.renderer += "; " + part.report.renderer;
        for (const CaseResult &result : part.report.cases) {
            copyFiles(result, *part.folder, out);
            merged.cases.push_back(result);
        }
    }
    merged.sortWorstFirst();
    out.save(merged);
    return merged;
}

} // namespace viewfit
