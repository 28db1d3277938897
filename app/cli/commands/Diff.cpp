#include "cli/Command.h"
#include "cli/Output.h"
#include "cli/QaOptions.h"
#include "formats/text/InputError.h"
#include "io/Disk.h"
#include "io/Png.h"

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

using Json = nlohmann::ordered_json;

constexpr Option MapFile{"output"_L1, "FILE.png"_L1, "Where to save the error map", 'o'};

QImage loadPicture(const QString &path)
{
    return decodePicture(readBytes(path, MaxPictureBytes), path);
}

Json sizeOf(const QImage &picture)
{
    return {{"width", picture.width()}, {"height", picture.height()}};
}

Exit runDiff(const Arguments &arguments)
{
    const Format format = readFormat(arguments);
    const FlipOptions flipOptions = options::readFlipOptions(arguments);
    const auto mapPath = options::readOutputPath(arguments, MapFile, {{u".png"_s, kinds::Picture}});
    const QStringList &paths = arguments.operands();
    if (paths.size() < 2)
        throw InputError("diff needs two pictures; the usage is: viewfit diff REFERENCE.png TEST.png");

    const QImage reference = loadPicture(paths[0]);
    const QImage test = loadPicture(paths[1]);

    const bool sizeChanged = reference.size() != test.size();
    Json result{{"mean", nullptr}, {"max", nullptr}, {"passed", false}};
    if (sizeChanged) {
        say(u"the size changed from %1 × %2 to %3 × %4, so no pixels were compared"_s.arg(reference.width())
                .arg(reference.height())
                .arg(test.width())
                .arg(test.height()));
    } else {
        const auto [score, map] = flip(reference, test, flipOptions);
        if (mapPath)
            saveBytes(*mapPath, kinds::Picture, encodePng(map));
        result = toJson(score);
    }
    result.update({{"sizeChanged", sizeChanged}, {"reference", sizeOf(reference)}, {"test", sizeOf(test)}});
    printResult(result, format);
    return result["passed"] ? Exit::Done : Exit::CheckFailed;
}

} // namespace

Command diffCommand()
{
    return {"diff"_L1,
            u"REFERENCE.png TEST.png"_s,
            u"Say whether two pictures differ visibly"_s,
            2,
            {&options::Ppd, &options::Threshold, &MapFile, &options::Format},
            runDiff};
}

} // namespace viewfit
