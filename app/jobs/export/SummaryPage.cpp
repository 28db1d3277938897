#include "jobs/export/SummaryPage.h"

#include "io/Disk.h"
#include "planner/governor/GovernorText.h"
#include "planner/policy/Format.h"
#include "qa/report/Html.h"
#include "recording/analysis/Profile.h"
#include "recording/analysis/Summary.h"
#include "recording/analysis/Verify.h"

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

/// Builds an SVG chart over the length of a recording.
class Chart
{
public:
    static constexpr int Columns = 900;

    Chart(Milliseconds length, double top, std::string_view unit) : m_length(length), m_top(top)
    {
        for (const double share : {0.0, 0.5, 1.0}) {
            m_body += formatted(
                R"(<path class="grid" d="M0 {0}H{1}"/><text x="-8" y="{0}" class="y">{2:.3g}{3}</text>)",
                yOf(share * top), Columns, share * top, unit);
        }
        const double step = chartStepFor(length, 10);
        for (int tick = 0; Seconds(tick * step) <= length; ++tick) {
            m_body += formatted(R"(<text x="{:.1f}" y="{}" class="x">{}</text>)", xOf(Seconds(tick * step)),
                                Height + 18, clockText(Seconds(tick * step), step));
        }
    }

    /// Plots a step line, broken where nothing was drawn, or the area under it.
    void plot(const std::vector<Column> &profile, double Column::*value, std::string_view style, bool filled)
    {
        std::string path;
        for (std::size_t x = 0; x < profile.size(); ++x) {
            if (profile[x].frames == 0)
                continue;
            const double y = yOf(profile[x].*value);
            if (x == 0 || profile[x - 1].frames == 0)
                path += formatted("M{} {:.1f}", x, filled ? Height : y);
            path += formatted("V{:.1f}h1", y);
            if (filled && (x + 1 == profile.size() || profile[x + 1].frames == 0))
                path += formatted("V{}z", Height);
        }
        m_body += formatted(R"(<path class="{}" d="{}"/>)", style, path);
    }

    void level(double value)
    {
        m_body += formatted(R"(<path class="budget" d="M0 {:.1f}H{}"/>)", yOf(value), Columns);
    }

    void flag(Milliseconds at, std::string_view text)
    {
        m_body += formatted(R"(<path class="marker" d="M{:.1f} {}V-10l9 4-9 4"><title>{}</title></path>)",
                            xOf(at), Height, asHtml(text));
    }

    std::string svg(std::string_view label) const
    {
        return formatted(R"(<svg viewBox="-62 -14 {} {}" role="img" aria-label="{}">{}</svg>)", Columns + 86,
                         Height + 40, label, m_body);
    }

private:
    static constexpr double Height = 160;

    double xOf(Milliseconds time) const { return time / m_length * Columns; }
    double yOf(double value) const { return Height * (1 - std::min(value / m_top, 1.0)); }

    Milliseconds m_length;
    double m_top;
    std::string m_body;
};

std::string legendOf(std::initializer_list<std::pair<std::string_view, std::string_view>> entries)
{
    std::string keys;
    for (const auto &[style, label] : entries)
        keys += label.empty() ? "" : formatted(R"(<span><i class="{}"></i>{}</span>)", style, label);
    return formatted(R"(<p class="legend">{}</p>)", keys);
}

std::string chartsOf(const Recording &recording, const Recording *original, bool hasTimer)
{
    const Milliseconds length = recording.length();
    const auto profile = profileOf(recording, {}, length, Chart::Columns);
    const auto before = original ? profileOf(*original, {}, length, Chart::Columns) : std::vector<Column>();
    std::vector<double> times;
    double topDensity = 1;
    for (const auto *columns : {&profile, &before}) {
        for (const Column &column : *columns) {
            if (column.frames > 0)
                times.push_back(column.worstMs);
            topDensity = std::max(topDensity, std::ceil(2 * column.density) / 2);
        }
    }
    const Recording::Frame &first = recording.frames().front();
    const double budget = 1000 / targetFps(*first.policy, first.decision->inputs);

    Chart time(length, chartTopFor(times, budget), " ms");
    time.plot(profile, &Column::worstMs, "worst", true);
    time.plot(profile, &Column::meanMs, "frame", true);
    time.plot(profile, &Column::gpuMs, "gpu", true);
    time.plot(before, &Column::meanMs, "original", false);
    time.level(budget);
    Chart density(length, topDensity, "×");
    density.plot(before, &Column::density, "original", false);
    density.plot(profile, &Column::density, "density", false);
    for (const Marker &marker : recording.markers())
        time.flag(recording.frames()[recording.indexOf(marker.frame)].start, marker.text);

    const std::string_view other = original ? "the original" : "";
    return formatted("<section><h2>Frame time</h2>{}{}</section><section><h2>Density</h2>{}{}</section>",
                     legendOf({{"frame", "mean"},
                               {"worst", "worst"},
                               {"gpu", hasTimer ? "GPU" : ""},
                               {"budget", "budget"},
                               {"original", other}}),
                     time.svg("Frame time"),
                     legendOf({{"density", "buffer pixels to a CSS pixel"}, {"original", other}}),
                     density.svg("Density"));
}

std::string sectionOf(std::string_view title, std::string_view headings, const std::string &rows,
                      std::string_view none)
{
    return formatted("<section><h2>{}</h2>{}</section>", title,
                     rows.empty() ? formatted(R"(<p class="dim">{}</p>)", none)
                                  : formatted("<table><tr>{}</tr>{}</table>", headings, rows));
}

std::string percentileRows(const Summary &summary, std::string_view whose)
{
    std::string rows;
    for (const auto &[name, spread] :
         {std::pair("Frame", summary.frame), {"Main thread", summary.work}, {"GPU", summary.gpu}}) {
        if (!spread)
            continue;
        rows += formatted("<tr><th>{}{}</th>", name, whose);
        for (const Milliseconds time : {spread->median, spread->p90, spread->p95, spread->p99, spread->max})
            rows += formatted("<td>{:.1f}</td>", time.count());
        rows += "</tr>";
    }
    return rows;
}

std::string whenCells(const Recording &recording, std::int64_t frame)
{
    return formatted("<td>{}</td><td>{}</td>", frame,
                     clockText(recording.frames()[recording.indexOf(frame)].start, 0.01));
}

std::string tablesOf(const Recording &recording, const Summary &summary, const Recording *original)
{
    std::string probes;
    for (const Probe &probe : recording.probes()) {
        probes += formatted(
            "<tr>{}<td>{}</td><td>{}</td><td>{:.1f} → {}</td><td>{}</td></tr>",
            whenCells(recording, probe.frame),
            asHtml(describeMove(
                probe, recording.frames()[recording.indexOf(probe.frame)].decision->inputs.gameLevers)),
            asHtml(describeTrigger(probe)), probe.before.fps(),
            probe.after ? formatted("{:.1f}", probe.after->fps()) : "…", nameOf(probe.verdict));
    }
    std::string markers;
    for (const Marker &marker : recording.markers())
        markers +=
            formatted("<tr>{}<td>{}</td></tr>", whenCells(recording, marker.frame), asHtml(marker.text));
    return sectionOf(formatted("Percentiles, in milliseconds ({})", timingsOf(recording)),
                     "<th></th><th>Median</th><th>90%</th><th>95%</th><th>99%</th><th>Worst</th>",
                     percentileRows(summary, "")
                         + (original ? percentileRows(summaryOf(*original), ", original") : ""),
                     "No frame was timed.")
           + sectionOf("Probes",
                       "<th>Frame</th><th>Time</th><th>Move</th><th>Why</th><th>FPS</th><th>Verdict</th>",
                       probes, "The governor tried no other scale.")
           + sectionOf("Markers", "<th>Frame</th><th>Time</th><th>Note</th>", markers, "None were set.");
}

} // namespace

std::string summaryPage(const Recording &recording, const QString &title, const Recording *original)
{
    const Summary summary = summaryOf(recording);
    std::string facts =
        formatted("{} frames in {}", recording.frames().size(), clockText(recording.length(), 0.1));
    if (summary.meanFps && summary.meanScale)
        facts += formatted(" · {:.1f} FPS · mean scale {:.2f}", *summary.meanFps, *summary.meanScale);
    facts += formatted(R"( · <span class="{}">{} timings</span>)",
                       recording.hasSimulatedTimings() ? "warning" : "", timingsOf(recording));
    const auto discrepancy = verify(recording);
    std::string notes = discrepancy
                            ? formatted(R"(<li class="warning">{}</li>)", asHtml(discrepancy->sentence()))
                            : "<li>Every plan and governor decision recomputes as it was recorded.</li>";
    for (const std::string &note : recording.header.notes)
        notes += formatted("<li>{}</li>", asHtml(note));

    return formatted(
        R"(<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>{0} · Viewfit</title><style>{1}</style>
<header><h1>{0}</h1><p>{2}</p><p class="dim">{3}</p><ul class="dim">{4}</ul></header>
{5}{6}</html>
)",
        asHtml(title.toStdString()), readBytes(u":/viewfit/summary.css"_s, 1 << 20).toStdString(), facts,
        asHtml(originOf(recording.header)), notes, chartsOf(recording, original, summary.gpu.has_value()),
        tablesOf(recording, summary, original));
}

} // namespace viewfit
