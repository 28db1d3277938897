#include "io/Disk.h"
#include "planner/policy/Format.h"
#include "qa/report/Html.h"
#include "qa/report/Report.h"

using namespace Qt::StringLiterals;

// The page is whole without its script, which some CI servers block. The script adds the filters and the
// viewer.
namespace viewfit {
namespace {

using Json = nlohmann::ordered_json;

std::string resource(const QString &name)
{
    return readBytes(u":/viewfit/report/" + name, 1 << 20).toStdString();
}

std::string listOf(const std::vector<std::string> &lines, std::string_view kind)
{
    std::string items;
    for (const std::string &line : lines)
        items += formatted("<li>{}</li>", asHtml(line));
    return items.empty() ? "" : formatted(R"(<ul class="{}">{}</ul>)", kind, items);
}

std::string tableOf(std::string_view caption, const std::string &rows)
{
    return rows.empty() ? "" : formatted("<table><caption>{}</caption>{}</table>", caption, rows);
}

/// Returns a row for every field of a part, with the baseline's value beside those that differ.
std::string rowsOf(const CaseResult &result, std::string_view part, const Json &values)
{
    const auto changed = [](const Change &change) {
        return formatted(R"(<tr class="differs"><th>{}</th><td>{} → {}</td></tr>)", asHtml(change.field),
                         asHtml(change.before), asHtml(change.after));
    };
    std::string rows;
    std::set<std::string> shown{"screen"};
    for (const Change &change : result.changes) {
        if (change.part == part && shown.insert(change.field).second)
            rows += changed(change);
    }
    for (const auto &[field, value] : values.items()) {
        const std::string text = value.is_number_float() ? formatted("{:.5g}", value.get<double>())
                                 : value.is_null()       ? wordForNull(field)
                                                         : value.dump();
        if (!shown.contains(field))
            rows += formatted("<tr><th>{}</th><td>{}</td></tr>", asHtml(field), asHtml(text));
    }
    return rows;
}

std::string tagsOf(const CaseResult &result)
{
    std::string tags = formatted(R"(<span class="tag {0}">{0}</span>)", nameOf(result.status));
    for (const auto &[applies, label] : {std::pair(result.approved, "approved"),
                                         {!result.planChanges().empty(), "plan"},
                                         {result.sizeChanged, "size"},
                                         {!result.breaches.empty(), "over budget"},
                                         {result.rendererChanged, "other renderer"}}) {
        if (applies)
            tags += formatted(R"(<span class="tag">{}</span>)", label);
    }
    return tags;
}

std::string cardOf(const CaseResult &result)
{
    const auto path = [&](Picture picture) { return pathOf(result.name, picture).toStdString(); };
    std::string data;
    for (const Picture picture : result.pictures)
        data += formatted(R"( data-{}="{}")", PictureNames[static_cast<std::size_t>(picture)], path(picture));
    if (result.flip && !result.flip->passed())
        data += formatted(R"( data-worst="{} {}")", result.flip->worst.x(), result.flip->worst.y());
    if (result.awaitsApproval())
        data += " data-approvable";

    const Picture whole = result.pictures.contains(Picture::Current) ? Picture::Current : Picture::Baseline;
    const std::string thumbnail =
        result.pictures.empty()
            ? ""
            : formatted(R"(<a class="thumbnail" href="{}"><img src="{}" alt="{}" loading="lazy"></a>)",
                        path(whole), path(Picture::Thumbnail), asHtml(result.name));
    const std::string score = !result.flip            ? ""
                              : result.flip->max == 0 ? "same picture"
                                                      : formatted("FLIP max {:.3f}, mean {:.4f}",
                                                                  result.flip->max, result.flip->mean);
    return formatted(
        R"(<article data-status="{}"{}>{}<div class="about"><h2>{}</h2><p class="tags">{}<span class="score">{}</span></p>{}{})"
        "<details><summary>Plan and what was drawn</summary>{}{}{}{}</details></div></article>\n",
        nameOf(result.status), data, thumbnail, asHtml(result.name), tagsOf(result), score,
        listOf(result.findings, "findings"), listOf(result.notes, "notes"),
        tableOf("Policy", rowsOf(result, "policy", {})), tableOf("Scene", rowsOf(result, "setup", {})),
        tableOf("Plan", rowsOf(result, "plan", result.plan)),
        tableOf("Drawn", rowsOf(result, "drawn", result.drawn)));
}

std::string filtersOf(const Report &report)
{
    const auto button = [](std::string_view status, std::ptrdiff_t count) {
        return formatted(R"(<button data-filter="{0}" aria-pressed="{1}">{0} <b>{2}</b></button>)", status,
                         status == "all", count);
    };
    std::string buttons = button("all", std::ssize(report.cases));
    for (std::size_t i = 0; i < StatusNames.size(); ++i) {
        if (const auto count = report.count(static_cast<Status>(i)); count > 0)
            buttons += button(StatusNames[i], count);
    }
    return buttons;
}

/// Every case has the same warnings, so they are shown once.
std::string warningsOf(const Report &report)
{
    const auto warned =
        std::ranges::find_if(report.cases, [](const CaseResult &result) { return !result.warnings.empty(); });
    if (warned == report.cases.end())
        return {};
    return formatted(R"(<details class="warning" open><summary>The model's warnings</summary>{}</details>)",
                     listOf(warned->warnings, "warnings"));
}

std::string methodOf(const Report &report)
{
    const std::string shard =
        report.shard.count > 1 ? formatted("Shard {}/{} · ", report.shard.index, report.shard.count) : "";
    if (report.plansOnly())
        return shard + "Plans only: nothing was drawn";
    return formatted("{}{} · A pixel differs visibly above a FLIP error of {}, {}", shard,
                     asHtml(report.renderer), report.flipOptions.threshold,
                     report.flipOptions.pixelsPerDegree
                         ? formatted("at {} pixels per degree", *report.flipOptions.pixelsPerDegree)
                         : "as each screen is seen");
}

} // namespace

std::string toHtml(const Report &report)
{
    std::string cards;
    for (const CaseResult &result : report.cases)
        cards += cardOf(result);
    const auto foreign = std::ranges::count_if(report.cases, &CaseResult::rendererChanged);
    const std::map<std::string, std::string, std::less<>> fillings{
        {"scene", asHtml(report.sceneName())},
        {"verdict", report.passed() ? "passed" : "failed"},
        {"summary", report.summary()},
        {"ran", asHtml(report.provenance.sentence())},
        {"baseline", asHtml(report.provenance.baseline)},
        {"method", methodOf(report)},
        {"warning", foreign == 0
                        ? ""
                        : formatted("The baseline of {} of these cases is from another renderer.", foreign)},
        {"modelWarnings", warningsOf(report)},
        {"filters", filtersOf(report)},
        {"cases", std::move(cards)},
        {"style", "<style>\n" + resource(u"report.css"_s) + "</style>"},
        {"script", "<script>\n" + resource(u"report.js"_s) + "</script>"},
    };

    // The template is filled in one pass, so that a user's text is never taken for a slot.
    const std::string page = resource(u"report.html"_s);
    std::string html;
    std::size_t done = 0;
    for (std::size_t open = page.find("{{"); open != std::string::npos; open = page.find("{{", done)) {
        const std::size_t close = page.find("}}", open);
        html.append(page, done, open - done).append(fillings.at(page.substr(open + 2, close - open - 2)));
        done = close + 2;
    }
    return html.append(page, done);
}

} // namespace viewfit
