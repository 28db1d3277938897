#include "cli/QaOptions.h"
#include "io/TemporaryFolder.h"
#include "jobs/qa/QaRun.h"

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

constexpr Option Update{"update"_L1, {}, "Write this run into the baseline"};
constexpr Option Filter{"filter"_L1, "TEXT"_L1, "Only the cases with this in their name"};
constexpr Option ShardOption{"shard"_L1, "I/N"_L1, "Only the Ith of N shares of the cases, from 1"};
constexpr Option PlansOnly{"plans-only"_L1, {}, "Compare plans alone, which needs no renderer"};
constexpr Option ProgressOption{"progress"_L1, {}, "Print a line of progress a case, even off a terminal"};

Shard readShard(const Arguments &arguments)
{
    const QString text = arguments.text(ShardOption).value_or(u"1/1"_s);
    const QStringList parts = text.split(u'/');
    if (parts.size() != 2)
        refuse(ShardOption, u"expected a shard and their number, such as 2/4, found \"%1\""_s.arg(text));
    const int count = toWholeNumber(ShardOption, parts[1], 1, 10'000);
    return {toWholeNumber(ShardOption, parts[0], 1, count), count};
}

std::vector<Screen> readBudgetedScreens(const Arguments &arguments)
{
    const Budget given = options::readBudget(arguments);
    std::vector<Screen> screens = options::readSuite(arguments);
    for (Screen &screen : screens)
        screen.budget = options::firstOf(screen.budget, given);
    return screens;
}

QaRequest readRequest(const Arguments &arguments)
{
    const Policy policy = options::readPolicy(arguments);
    return {
        .scene = options::readSceneDescription(arguments, policy),
        .policy = policy,
        .screens = readBudgetedScreens(arguments),
        .viewpoints = options::readViewpoints(arguments, policy),
        .view = options::readView(arguments, policy, {}),

        .filter = arguments.text(Filter).value_or(QString::fromStdString(arguments.project().qa.filter)),
        .shard = readShard(arguments),
        .flipOptions = options::readFlipOptions(arguments),
        .baseline = options::readFolder(arguments, options::Baseline),
        .update = arguments.has(Update),
        .prune = arguments.has(options::Prune),
    };
}

Exit runQa(const Arguments &arguments)
{
    const Format format = readFormat(arguments);
    const GraphicsRequest graphicsRequest = options::readGraphics(arguments);
    if (arguments.has(options::Prune) && !arguments.has(Update))
        refuse(options::Prune, u"needs --update"_s);
    QaRequest request = readRequest(arguments);
    std::optional<TemporaryFolder> scratch;
    request.out = request.update && !arguments.has(options::Out) && arguments.project().qa.out.empty()
                      ? scratch.emplace().path()
                      : options::readFolder(arguments, options::Out);
    QaRun qa(request);

    std::optional<Graphics> graphics;
    if (!arguments.has(PlansOnly))
        sayIfSoftware(graphics.emplace(graphicsRequest));
    else if (std::ranges::any_of(request.screens,
                                 [](const Screen &screen) { return screen.budget != Budget{}; }))
        say(u"warning: budgets are not checked with --plans-only"_s);
    sayWarnings(qa.scene());
    if (!request.update && !QFileInfo::exists(request.baseline))
        say(request.baseline + u": there is no baseline here yet; --update writes one");

    const Report report =
        qa.run(graphics ? &*graphics : nullptr, std::bind_front(showProgress, arguments.has(ProgressOption)));
    const bool keepsReport = !scratch;
    scratch.reset();
    printReport(report, format);
    if (keepsReport)
        say(u"the report is " + ReportFolder(request.out).pagePath());
    const bool passed = request.update ? sayWhatApprovalLeft(report) : report.passed();
    return passed ? Exit::Done : Exit::CheckFailed;
}

} // namespace

Command qaCommand()
{
    return {"qa"_L1,
            u"[SCENE] --baseline DIR --out DIR"_s,
            u"Draw screens × shots or zooms, and report what changed"_s,
            1,
            options::forDrawing({&options::Baseline, &options::Out, &Update, &options::Prune, &Filter,
                                 &ShardOption, &PlansOnly, &options::Ppd, &options::Threshold,
                                 &options::MaxTriangles, &options::MaxDrawCalls, &options::MaxAuthoredDraws,
                                 &options::MaxMemory, &ProgressOption, &options::Format}),
            runQa};
}

} // namespace viewfit
