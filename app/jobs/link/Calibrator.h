#pragma once

#include "jobs/link/LinkedGame.h"
#include "link/calibration/DeviceFit.h"

namespace viewfit {

/// Runs a calibration on a linked game, and steers that as before when it goes.
class Calibrator : public QObject
{
    Q_OBJECT

public:
    /// It fails once no plan has been measured for this long.
    static constexpr std::chrono::seconds Patience{90};

    /// It measures the screen and the shot to which the game is steered.
    Calibrator(LinkedGame &game, Seconds length);
    ~Calibrator() override;
    Q_DISABLE_COPY_MOVE(Calibrator)

    double progress() const { return m_calibration.progress(); }
    bool hasEnded() const { return !m_watchdog.isActive(); }

    /// Call it once it has ended. It throws an InputError that says why, if it has failed.
    DeviceFit fit() const;

signals:
    void advanced();

private:
    void take(const Event &event);
    void steer();

    LinkedGame &m_game;
    Steering m_before;
    Calibration m_calibration;
    QTimer m_watchdog;
};

/// Returns the path of the screen that is saved beside a load.
QString screenPathOf(const QString &loadPath);

/// Saves the load, and the screen under the load's name. Throws an InputError that names the file.
ScreenEntry saveDevice(const DeviceFit &fit, const QString &loadPath);

} // namespace viewfit
