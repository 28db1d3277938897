#include "qa/report/Report.h"

#include "formats/text/InputError.h"
#include "formats/text/OrNull.h"
#include "formats/text/UserJson.h"
#include "planner/policy/Format.h"

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

using Json = nlohmann::ordered_json;

template <typename Enum>
Enum named(std::span<const std::string_view> names, const std::string &name)
{
    return static_cast<Enum>(indexOfKey("", name, names));
}

Json toJson(const CaseResult &result)
{
    Json changes = Json::array();
    for (const auto &[part, field, before, after] : result.changes)
        changes.push_back({{"part", part}, {"field", field}, {"before", before}, {"after", after}});
    Json pictures = Json::object();
    for (const Picture picture : result.pictures)
        pictures[PictureNames[static_cast<std::size_t>(picture)]] =
            pathOf(result.name, picture).toStdString();
    return {
        {"name", result.name},
        {"title", result.title},
        {"status", nameOf(result.status)},
        {"planChanges", result.planChanges()},
        {"findings", result.findings},
        {"notes", result.notes},
        {"warnings", result.warnings},
        {"changes", changes},
        {"breaches", result.breaches},
        {"flip", result.flip ? toJson(*result.flip) : Json()},
        {"sizeChanged", result.sizeChanged},
        {"rendererChanged", result.rendererChanged},
        {"approvable", result.approvable},
        {"approved", result.approved},
        {"digests", {{"current", result.currentDigest}, {"baseline", result.baselineDigest}}},
        {"plan", result.plan},
        {"drawn", result.drawn},
        {"pictures", pictures},
    };
}

FlipScore scoreFrom(const Json &json)
{
    FlipScore score{json.at("mean"), json.at("max"), json.at("visiblePixels")};
    if (const Json &region = json.at("region"); !region.is_null())
        score.region = QRect(region.at("x"), region.at("y"), region.at("width"), region.at("height"));
    score.worst = QPoint(json.at("worst").at("x"), json.at("worst").at("y"));
    return score;
}

CaseResult caseFrom(const Json &json)
{
    CaseResult result{
        .name = json.at("name"),
        .title = json.at("title"),
        .status = named<Status>(StatusNames, json.at("status")),
        .findings = json.at("findings"),
        .notes = json.at("notes"),
        .warnings = json.value("warnings", std::vector<std::string>()),
        .breaches = json.at("breaches"),
        .sizeChanged = json.at("sizeChanged"),
        .rendererChanged = json.at("rendererChanged"),
        .approvable = json.at("approvable"),
        .approved = json.at("approved"),
        .currentDigest = json.at("digests").at("current"),
        .baselineDigest = json.at("digests").at("baseline"),
        .plan = json.at("plan"),
        .drawn = json.at("drawn"),
    };
    for (const Json &change : json.at("changes"))
        result.changes.push_back(
            {change.at("part"), change.at("field"), change.at("before"), change.at("after")});
    if (result.status != Status::Passed && result.findings.empty())
        throw InputError("not a QA report: a case fails with no finding");
    if (!json.at("flip").is_null())
        result.flip = scoreFrom(json["flip"]);
    for (const auto &[name, path] : json.at("pictures").items())
        result.pictures.insert(named<Picture>(PictureNames, name));
    return result;
}

} // namespace

QString pathOf(std::string_view caseName, Picture picture)
{
    const auto index = static_cast<std::size_t>(picture);
    return u"cases/%1.%2.%3"_s.arg(fileStem(caseName), QLatin1StringView(PictureNames[index]),
                                   picture == Picture::Thumbnail ? "jpg"_L1 : "png"_L1);
}

bool CaseResult::awaitsApproval() const
{
    const bool onlyOverBudget = !breaches.empty() && findings.size() == breaches.size();
    return approvable && !approved && (rendererChanged || (status != Status::Passed && !onlyOverBudget));
}

std::vector<std::string> CaseResult::planChanges() const
{
    std::vector<std::string> fields;
    for (const Change &change : changes) {
        if (change.part == "plan")
            fields.push_back(change.field);
    }
    return fields;
}

std::string Report::summary() const
{
    std::string counts;
    for (std::size_t i = 0; i < StatusNames.size(); ++i) {
        if (const auto found = count(static_cast<Status>(i)); found > 0)
            counts += formatted("{} {} {}{}", counts.empty() ? ":" : ",", found, StatusNames[i],
                                static_cast<Status>(i) == Status::Error && found > 1 ? "s" : "");
    }
    if (const auto approved = std::ranges::count_if(cases, &CaseResult::approved); approved > 0)
        counts += formatted("; {} approved", approved);
    return formatted("{} case{}{}", cases.size(), cases.size() == 1 ? "" : "s", counts);
}

void Report::sortWorstFirst()
{
    std::ranges::sort(cases, {}, [](const CaseResult &result) {
        const double severity = result.sizeChanged ? 1 : result.flip ? result.flip->max : 0;
        return std::tuple(result.status, -severity, std::string_view(result.name));
    });
}

Json toJson(const FlipScore &score)
{
    const QRect &area = score.region;
    const Json region{{"x", area.x()}, {"y", area.y()}, {"width", area.width()}, {"height", area.height()}};
    return {
        {"mean", score.mean},
        {"max", score.max},
        {"passed", score.passed()},
        {"visiblePixels", score.visiblePixels},
        {"region", area.isEmpty() ? Json() : region},
        {"worst", {{"x", score.worst.x()}, {"y", score.worst.y()}}},
    };
}

Json toJson(const Report &report)
{
    Json counts;
    for (std::size_t i = 0; i < StatusNames.size(); ++i)
        counts[StatusNames[i]] = report.count(static_cast<Status>(i));
    Json cases = Json::array();
    for (const CaseResult &result : report.cases)
        cases.push_back(toJson(result));
    return {
        {"version", Report::Version},
        {"passed", report.passed()},
        {"counts", counts},
        {"setup", report.setup},
        {"renderer", report.plansOnly() ? Json() : Json(report.renderer)},
        {"pixelsPerDegree", orNull(report.flipOptions.pixelsPerDegree)},
        {"threshold", report.flipOptions.threshold},
        {"suite", report.suite},
        {"shard", {{"index", report.shard.index}, {"count", report.shard.count}}},
        {"baseline", report.baseline},
        {"updated", report.updated},
        {"cases", std::move(cases)},
        {"policy", report.policy},
    };
}

Report reportFrom(const Json &json)
try {
    checkVersion(json, Report::Version);
    Report report{
        .setup = json.at("setup"),
        .policy = json.at("policy"),
        .renderer = json.at("renderer").is_null() ? "" : json["renderer"].get<std::string>(),
        .flipOptions = {json.at("pixelsPerDegree").is_null()
                            ? std::nullopt
                            : std::optional<double>(json.at("pixelsPerDegree").get<double>()),
                        json.at("threshold")},
        .suite = json.at("suite"),
        .shard = {json.at("shard").at("index"), json.at("shard").at("count")},
        .baseline = json.value("baseline", ""),
        .updated = json.value("updated", false),
    };
    if (report.sceneName().empty() || report.shard.index < 1 || report.shard.index > report.shard.count)
        throw InputError("not a QA report: its scene or its shard is missing");
    for (const Json &result : json.at("cases"))
        report.cases.push_back(caseFrom(result));
    return report;
} catch (const Json::exception &error) {
    const std::string_view message = error.what();
    throw InputError(formatted("not a QA report:{}", message.substr(message.find(']') + 1)));
}

} // namespace viewfit
