#include "cli/Command.h"
#include "cli/Linking.h"
#include "cli/Options.h"
#include "cli/Output.h"
#include "cli/Recordings.h"
#include "formats/text/InputError.h"
#include "jobs/files/FileKinds.h"
#include "jobs/link/Calibrator.h"

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

constexpr Option LoadFile{"output"_L1, "LOAD.json"_L1, "Where to save the load; the screen goes beside it",
                          'o'};
constexpr Option CalibrationSeconds{"seconds"_L1, "N"_L1, "How long to measure (default 30)"};
constexpr Option CalibrationShot{"shot"_L1, "NAME"_L1,
                                 "The game's shot to measure (default: its first, if any)"};

std::optional<int> readShot(const Arguments &arguments, const Hello &hello)
{
    const auto wanted = arguments.text(CalibrationShot);
    for (std::size_t index = 0; index < hello.shots.size(); ++index) {
        if (!wanted || wanted->compare(QString::fromStdString(hello.shots[index]), Qt::CaseInsensitive) == 0)
            return static_cast<int>(index);
    }
    if (wanted)
        refuse(CalibrationShot, u"the game has no shot \"%1\""_s.arg(*wanted));
    return std::nullopt;
}

nlohmann::ordered_json toRows(const DeviceFit &fit)
{
    const auto rounded = [](double value) { return std::round(100 * value) / 100; };
    nlohmann::ordered_json rows = nlohmann::ordered_json::array();
    for (const DeviceFit::Row &row : fit.rows) {
        rows.push_back({{"plan", row.plan},
                        {"bufferWidth", row.workload.buffer.width},
                        {"bufferHeight", row.workload.buffer.height},
                        {"samples", row.workload.samples},
                        {"triangles", std::llround(row.workload.counts.triangles)},
                        {"repeats", row.repeats},
                        {"measuredMs", rounded(row.measured.count())},
                        {"modelledMs", rounded(row.modelled.count())},
                        {"errorPercent", rounded(100 * row.error())}});
    }
    return rows;
}

Exit runCalibrate(const Arguments &arguments)
{
    const Format format = readFormat(arguments);
    const auto path = options::readOutputPath(arguments, LoadFile, {{u".json"_s, kinds::Load}});
    if (!path)
        refuse(LoadFile, u"is missing; name the load with -o LOAD.json"_s);
    checkReplaceable(screenPathOf(*path), kinds::Screens);
    const Seconds length(
        arguments.number(CalibrationSeconds, 1, 3600).value_or(Calibration::UsualLength.count()));
    const Seconds wait = options::readWait(arguments);

    Linking linking(arguments);
    LinkedGame &game = linking.awaitGame(wait);
    game.steer({.shot = readShot(arguments, game.hello())});
    const Calibrator calibrator(game, length);
    QObject::connect(&calibrator, &Calibrator::advanced, &calibrator, [&] {
        showProgress(false, static_cast<std::size_t>(100 * calibrator.progress()), 100, "measuring");
    });
    waitUntil([&] { return calibrator.hasEnded() || !game.complaint().isEmpty(); }, Seconds(1e7));

    const DeviceFit fit = calibrator.fit();
    saveDevice(fit, *path);
    printResult(toRows(fit), format);
    printNotes(fit.notes, format);
    say(u"saved the load as %1, and the screen as %2"_s.arg(*path, screenPathOf(*path)));
    return Exit::Done;
}

} // namespace

Command calibrateCommand()
{
    return {"calibrate"_L1,
            u"-o LOAD.json"_s,
            u"Measure a linked game's device, and save it as a load and a screen"_s,
            0,
            {&LoadFile, &options::Listen, &options::Policy, &CalibrationShot, &CalibrationSeconds,
             &options::Wait, &options::Format},
            runCalibrate};
}

} // namespace viewfit
