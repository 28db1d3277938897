#include "formats/text/Printable.h"
#include "planner/policy/Format.h"
#include "qa/report/Report.h"

namespace viewfit {
namespace {

/// A span of code is the one place where Markdown's hosts see no markup, link or mention.
std::string asCode(std::string_view text)
{
    std::string plain = printable(text);
    std::ranges::replace(plain, '`', '\'');
    std::ranges::replace(plain, '\n', ' ');
    std::ranges::replace(plain, '\r', ' ');
    return '`' + plain + '`';
}

} // namespace

std::string toMarkdown(const Report &report)
{
    constexpr int MostListed = 10;
    std::string text = formatted("### Visual QA {}: {}\n\n{}.\n", report.passed() ? "passed" : "failed",
                                 asCode(report.sceneName()), report.summary());
    int failing = 0;
    for (const CaseResult &result : report.cases) {
        if (result.fails() && ++failing <= MostListed)
            text += formatted("{}- {} **{}**{}\n", failing == 1 ? "\n" : "", asCode(result.name),
                              nameOf(result.status),
                              result.findings.empty() ? "" : ": " + asCode(result.findings.front()));
    }
    if (failing > MostListed)
        text += formatted("- and {} more\n", failing - MostListed);
    if (const std::string ran = report.provenance.sentence(); !ran.empty())
        text += formatted("\n{}.\n", ran);
    return text;
}

} // namespace viewfit
