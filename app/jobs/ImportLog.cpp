#include "jobs/ImportLog.h"

#include "jobs/UserFiles.h"
#include "record/PresentMon.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace viewfit {

Recording importLog(const QString &path, const Policy &policy, const View &view,
                    std::optional<double> refreshHz, const QString &swapChain)
{
    constexpr std::size_t MostListed = 12;
    if (std::cmp_greater(QFileInfo(path).size(), MaxPresentMonBytes))
        refusePath(path, u"over 512 MB, which is too large for a log"_s);
    const std::vector<SwapChain> chains =
        parsePresentMon(readText(path, MaxPresentMonBytes), path.toStdString());
    const auto chosen =
        std::ranges::find_if(chains, [name = swapChain.toStdString()](const SwapChain &chain) {
            return name.empty() || chain.answersTo(name);
        });
    if (chosen == chains.end()) {
        QStringList titles;
        for (const SwapChain &chain : std::span(chains).first(std::min(chains.size(), MostListed)))
            titles << QString::fromStdString(chain.title());
        refusePath(path,
                   u"has no swap chain \"%1\"; the busiest are %2"_s.arg(swapChain, titles.join(u", ")));
    }
    if (chosen->presents.size() > Recording::MaxFrames)
        refusePath(path, u"has more than the %L1 frames that a recording holds"_s.arg(Recording::MaxFrames));

    Inputs inputs = view.inputs();
    inputs.refreshHz = refreshHz.value_or(likelyRefreshHz(*chosen));
    Recording recording =
        recordingOf(*chosen, {policy, inputs, view.staging(), {Project::Scene{}, policy.subjectHeight}});
    if (chains.size() > 1 && swapChain.isEmpty())
        recording.header.notes.push_back(
            u"It is the busiest of the log's %1 swap chains."_s.arg(chains.size()).toStdString());
    if (chosen->cutShort)
        recording.header.notes.emplace_back("The log ends in part of a row, which is left out.");
    return recording;
}

} // namespace viewfit
