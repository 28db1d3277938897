#include "jobs/recording/ImportLog.h"

#include "jobs/files/UserFiles.h"
#include "recording/logs/TimingLog.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace viewfit {

namespace {

QString listOf(std::span<const ImportedLog::Chain> chains)
{
    constexpr std::size_t MostListed = 12;
    QStringList titles;
    for (const auto &[title, frames] : chains.first(std::min(chains.size(), MostListed)))
        titles << title + u" with %L1 frame%2"_s.arg(frames).arg(frames == 1 ? "" : "s");
    if (chains.size() > MostListed)
        titles << u"and %L1 more"_s.arg(chains.size() - MostListed);
    return titles.join(u"; ");
}

} // namespace

QString ImportedLog::others() const
{
    std::vector<Chain> rest = chains;
    rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(chosen));
    return rest.empty() ? QString() : u"The log also has %1."_s.arg(listOf(rest));
}

ImportedLog importLog(const QString &path, const Policy &policy, const View &view,
                      std::optional<double> refreshHz, const QString &swapChain)
{
    if (std::cmp_greater(QFileInfo(path).size(), MaxTimingLogBytes))
        refusePath(path, u"over 512 MB, which is too large for a log"_s);
    const TimingLog log = parseTimingLog(readText(path, MaxTimingLogBytes), path.toStdString());

    ImportedLog imported;
    for (const SwapChain &chain : log.chains)
        imported.chains.push_back({QString::fromStdString(chain.title()), chain.presents.size()});
    const auto chosen =
        std::ranges::find_if(log.chains, [name = swapChain.toStdString()](const SwapChain &chain) {
            return name.empty() || chain.answersTo(name);
        });
    if (chosen == log.chains.end())
        refusePath(path, u"has no swap chain \"%1\"; it has %2"_s.arg(swapChain, listOf(imported.chains)));
    if (chosen->presents.size() > Recording::MaxFrames)
        refusePath(path, u"has more than the %L1 frames that a recording holds"_s.arg(Recording::MaxFrames));

    Inputs inputs = view.inputs();
    inputs.refreshHz = refreshHz.value_or(likelyRefreshHz(*chosen));
    imported.recording = recordingOf(
        log, *chosen,
        {policy, inputs, view.viewState(), {SceneDescription{.subjectHeight = policy.subjectHeight}}});
    imported.chosen = static_cast<std::size_t>(chosen - log.chains.begin());
    return imported;
}

} // namespace viewfit
