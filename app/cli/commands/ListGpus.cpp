#include "cli/Command.h"
#include "cli/Options.h"
#include "cli/Output.h"
#include "formats/documents/ScreensFile.h"

#include <nlohmann/json.hpp>

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

Exit runListGpus(const Arguments &arguments)
{
    const Format format = readFormat(arguments);
    const Graphics graphics({.surveys = true});
    const Renderer &chosen = graphics.renderer();
    auto rows = nlohmann::ordered_json::array();
    for (const auto &[backend, device, refusal] : graphics.trials()) {
        // A software renderer is passed over at first, and tried again once no GPU is found.
        const auto servesLater = [&](const DeviceTrial &other) {
            return other.backend == backend && other.device == device && other.refusal.isEmpty();
        };
        if (!refusal.isEmpty() && std::ranges::any_of(graphics.trials(), servesLater))
            continue;
        const QString verdict =
            backend == chosen.backend && device == chosen.device ? u"the default"_s : u"works"_s;
        const nlohmann::ordered_json row{
            {"backend", backend.toStdString()},
            {"device", device.toStdString()},
            {"status", (refusal.isEmpty() ? verdict : u"refused: "_s + refusal).toStdString()}};
        if (std::ranges::count(rows, row) == 0)
            rows.push_back(row);
    }
    printResult(rows, format);
    return Exit::Done;
}

} // namespace

Command gpusCommand()
{
    return {"gpus"_L1,          {},         u"List the graphics devices, and why any is refused"_s, 0,
            {&options::Format}, runListGpus};
}

} // namespace viewfit
