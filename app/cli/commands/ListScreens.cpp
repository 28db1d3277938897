#include "cli/Command.h"
#include "cli/Options.h"
#include "cli/Output.h"
#include "formats/documents/ScreensFile.h"

#include <nlohmann/json.hpp>

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

Exit runListScreens(const Arguments &arguments)
{
    const Format format = readFormat(arguments);
    std::vector<ScreenEntry> entries;
    for (const Screen &screen : options::readScreens(arguments, builtInScreens()))
        entries.push_back({screen.id, screen.canvas, std::nullopt, screen.budget, screen.hardware});

    nlohmann::ordered_json rows = toJson(entries);
    for (auto &row : rows) {
        row.erase("landscapeWidth");
        row.erase("landscapeHeight");
    }
    printResult(rows, format);
    return Exit::Done;
}

} // namespace

Command screensCommand()
{
    return {"screens"_L1,
            {},
            u"List screens, in a form that --screens reads"_s,
            0,
            {&options::Screen, &options::Screens, &options::Format},
            runListScreens};
}

} // namespace viewfit
