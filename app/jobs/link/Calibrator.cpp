#include "jobs/link/Calibrator.h"

#include "formats/documents/LoadFile.h"
#include "formats/text/InputError.h"
#include "jobs/files/FileKinds.h"
#include "jobs/files/UserFiles.h"

#include <QFileInfo>

namespace viewfit {

Calibrator::Calibrator(LinkedGame &game, Seconds length)
    : m_game(game), m_before(game.steering()), m_calibration(game.hello().canRepeat, length)
{
    m_watchdog.setSingleShot(true);
    m_watchdog.callOnTimeout(this, &Calibrator::advanced);
    connect(&game, &LinkedGame::happened, this, &Calibrator::take);
    steer();
}

Calibrator::~Calibrator()
{
    m_game.steer(m_before);
}

void Calibrator::take(const Event &event)
{
    const bool counts = m_game.obeyedFrom() || std::holds_alternative<Resumed>(event);
    if (hasEnded() || !counts || !m_calibration.take(event))
        return;
    if (m_calibration.isDone())
        m_watchdog.stop();
    else
        steer();
    emit advanced();
}

void Calibrator::steer()
{
    Steering steering = m_calibration.steering();
    steering.canvas = m_before.canvas;
    steering.shot = m_before.shot;
    m_game.steer(steering);
    m_watchdog.start(Patience);
}

DeviceFit Calibrator::fit() const
{
    if (m_calibration.isDone())
        return fitDevice(m_calibration);
    if (!m_game.isConnected())
        throw InputError("the game left before it had been measured");
    throw InputError(
        m_game.log().lastDrawn()
            ? "the game drew no steady frames for 90 seconds; keep it in front, with its screen on"
            : "the game does not say what it draws; it must call viewfit_report() for each frame");
}

QString screenPathOf(const QString &loadPath)
{
    return loadPath.chopped(QFileInfo(loadPath).suffix().size()) + u"screen.json";
}

ScreenEntry saveDevice(const DeviceFit &fit, const QString &loadPath)
{
    ScreenEntry screen = fit.screen;
    screen.name = QFileInfo(loadPath).completeBaseName().toStdString();
    checkReplaceable(screenPathOf(loadPath), kinds::Screens);
    saveBytes(loadPath, kinds::Load,
              toJson(fit.load).dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + '\n');
    saveScreens({&screen, 1}, screenPathOf(loadPath));
    return screen;
}

} // namespace viewfit
