#include "commands/Command.h"
#include "commands/Options.h"
#include "commands/Output.h"
#include "files/PlanJson.h"
#include "jobs/OpenScene.h"
#include "jobs/UserFiles.h"
#include "stage/OffscreenHost.h"

#include <nlohmann/json.hpp>

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

constexpr Option PictureFile{"output"_L1, "FILE.png"_L1, "Where to save the drawing buffer", 'o'};

Exit runRender(const Arguments &arguments)
{
    const Format format = readFormat(arguments);
    const Policy policy = options::readPolicy(arguments);
    const Screen screen = options::readOneScreen(arguments, "laptop");
    const View view = options::readOneView(arguments, policy, screen.canvas);
    const Seconds time = options::readTime(arguments);
    const GraphicsRequest request = options::readGraphics(arguments);
    const auto path = options::readOutputPath(arguments, PictureFile, u".png"_s);
    if (!path)
        refuse(PictureFile, u"is missing; name the picture with -o FILE.png"_s);
    const auto scene =
        openScene(options::readSceneSource(arguments), options::readSceneOptions(arguments, policy));

    const Graphics graphics(request);
    FrameLoop loop(policy, graphics.renderer().maxTextureSide);
    loop.setScene(scene);
    loop.setView(view);
    loop.setSceneTime(time);
    OffscreenHost host(graphics, loop);
    const DrawReport report = host.settle();
    savePng(host.picture(), *path);

    sayIfSoftware(graphics);
    for (const QString &warning : scene->figure->model.warnings)
        say(scene->figure->name + u": warning: " + warning);
    const Decision &decision = loop.log().frames().back().decision;
    nlohmann::ordered_json result{
        {"plan", planToJson(screen.id, decision)},
        {"drawn", toJson(report.drawn)},
        {"saved", toJson(report.drawn.savings)},
        {"resources", toJson(report.drawn.resources)},
        {"renderer", graphics.renderer().description().toStdString()},
    };
    if (arguments.has(options::Explain))
        result["plan"]["reasons"] = reasonsToJson(policy, decision);
    printResult(result, format);
    return Exit::Done;
}

} // namespace

Command renderCommand()
{
    return {"render"_L1,
            u"[SCENE] -o FILE.png"_s,
            u"Save the drawing buffer, and print what was drawn"_s,
            1,
            options::forDrawing({&PictureFile, &options::Explain, &options::Format}),
            runRender};
}

} // namespace viewfit
