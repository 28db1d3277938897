#pragma once

#include "formats/documents/PlanJson.h"
#include "formats/documents/PolicyFile.h"
#include "qa/baseline/Approval.h"
#include "qa/baseline/BaselineComparer.h"

#include <QTemporaryDir>

namespace viewfit::test {

/// Judges made-up pictures of real plans, with no renderer.
class Trial
{
public:
    static CaseCapture capture(const std::string &screen, const Policy &policy = {},
                               const Canvas &canvas = {1470, 712, 2})
    {
        const Decision decision = forecast(policy, {.canvas = canvas});
        QImage picture(160, 90, QImage::Format_RGB32);
        picture.fill(Qt::gray);
        picture.setPixel(0, 0, 0xFFFFFFFF);
        const Drawn drawn{.triangles = 5000, .drawCalls = 3, .memoryBytes = 12'500'000};
        CaseCapture capture{{.name = std::string(screen) + "@1.2",
                             .title = screen,
                             .setup = {{"scene", "model.glb"}},
                             .plan = planToJson(policy, screen, decision),
                             .reasons = reasonsToJson(policy, decision),
                             .policy = toJson(policy),
                             .maxTextureSide = decision.inputs.maxTextureSide,
                             .drawn = toJson(drawn),
                             .renderer = "one renderer"},
                            decision.inputs,
                            {},
                            picture};
        capture.drawn = drawn;
        return capture;
    }

    static CaseCapture blotted(CaseCapture capture)
    {
        for (int i = 0; i < 64; ++i)
            capture.picture.setPixel(100 + i % 8, 40 + i / 8, 0xFFFF0000);
        return capture;
    }

    /// The first case's result. The rest are in `report`.
    CaseResult run(const std::vector<CaseCapture> &captures)
    {
        const Baseline stored(baseline);
        out.clear();
        report = {.setup = captures.front().snapshot.setup, .renderer = "one renderer"};
        for (const CaseCapture &each : captures)
            report.cases.push_back(
                BaselineComparer(stored, out, {}).compare(each, stored.find(each.snapshot.name)));
        CaseResult first = report.cases.front();
        report.sortWorstFirst();
        out.save(report);
        return first;
    }

    void accept(const std::vector<CaseCapture> &captures)
    {
        run(captures);
        approve(report, namesWhere(report, &CaseResult::approvable), out, baseline);
    }

    QTemporaryDir folder;
    QString baseline = folder.filePath("baseline");
    ReportFolder out{folder.filePath("out")};
    Report report;
};

} // namespace viewfit::test
