#include "cli/Command.h"
#include "cli/Options.h"
#include "cli/Output.h"
#include "formats/documents/PlanJson.h"

#include <nlohmann/json.hpp>

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

using Json = nlohmann::ordered_json;

/// Gives each reason a row of its own, since six sentences do not fit one line of a table.
void addReasonRows(Json &rows, const Json &row, const Json &reasons)
{
    for (const auto &[field, reason] : reasons.items()) {
        Json line{{"screen", row["screen"]}, {"zoom", row["zoom"]}, {"field", field}};
        line.update(reason);
        rows.push_back(std::move(line));
    }
}

/// Returns the same facts in few enough columns for a terminal.
Json narrowed(const Json &row)
{
    const auto size = [&](const char *width, const char *height) {
        return row[width].dump() + "×" + row[height].dump();
    };
    return {
        {"screen", row["screen"]},
        {"canvas", size("cssWidth", "cssHeight")},
        {"ratio", row["pixelRatio"]},
        {"zoom", row["zoom"]},
        {"density", row["density"]},
        {"lowest", row["lowestDensity"]},
        {"buffer", size("bufferWidth", "bufferHeight")},
        {"subject", std::lround(row["subjectHeight"].get<double>())},
        {"tier", row["detailTier"]},
        {"cell", row["meshCell"].is_null() ? "full" : row["meshCell"]},
        {"MSAA", row["samples"]},
        {"shadow", row["shadowSquare"]},
        {"floor", row["floorScale"]},
    };
}

Exit runForecast(const Arguments &arguments)
{
    const Format format = readFormat(arguments);
    const Policy policy = options::readPolicy(arguments);
    const std::vector<double> zooms = options::readZooms(arguments, policy);

    Json rows = Json::array();
    for (const Screen &screen : options::readSuite(arguments)) {
        View view = options::readView(arguments, policy, screen.canvas);
        for (const double zoom : zooms) {
            view.zoom = zoom;
            const Decision decision = forecast(policy, view.inputs());
            Json row = planToJson(screen.id, decision);
            if (arguments.has(options::Explain))
                row["reasons"] = reasonsToJson(policy, decision);

            if (format != Format::Table)
                rows.push_back(std::move(row));
            else if (arguments.has(options::Explain))
                addReasonRows(rows, row, row["reasons"]);
            else
                rows.push_back(narrowed(row));
        }
    }
    printResult(rows, format);
    return Exit::Done;
}

} // namespace

Command forecastCommand()
{
    return {"forecast"_L1,
            u"[PROJECT]"_s,
            u"Print the plan for screens × zooms"_s,
            1,
            options::forPlanning({&options::Explain, &options::Format}),
            runForecast};
}

} // namespace viewfit
