#pragma once

#include "jobs/link/Calibrator.h"
#include "jobs/recording/Recorder.h"
#include "ui/compare/PictureShelf.h"
#include "ui/frame/FramePanels.h"
#include "ui/link/FakedScreen.h"

namespace viewfit {

/// Shows one linked game, and steers it.
class LinkedDevice : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("LinkControls owns it")

    Q_PROPERTY(viewfit::FramePanels *panels READ panels CONSTANT)
    Q_PROPERTY(viewfit::FakedScreen *screen READ screen CONSTANT)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    /// It names the engine and the GPU.
    Q_PROPERTY(QString hardware READ hardware NOTIFY changed)
    Q_PROPERTY(bool connected READ isConnected NOTIFY changed)
    /// It is a sentence on why no frames are shown, or empty.
    Q_PROPERTY(QString trouble READ trouble NOTIFY changed)
    /// The first choice leaves the game to itself, and its shots follow. Each is a map with a title and a
    /// detail.
    Q_PROPERTY(QVariantList shots READ shots NOTIFY changed)
    Q_PROPERTY(int shot READ shot WRITE setShot NOTIFY changed)
    /// It is true while the game's own policy is not the one that it has been given here.
    Q_PROPERTY(bool hasOtherPolicy READ hasOtherPolicy NOTIFY changed)
    /// It is empty until one has been asked for. From then on there is a new one after each edit.
    Q_PROPERTY(QUrl picture MEMBER m_picture NOTIFY pictureChanged)
    Q_PROPERTY(QString caption MEMBER m_caption NOTIFY pictureChanged)
    Q_PROPERTY(bool calibrating READ isCalibrating NOTIFY changed)
    Q_PROPERTY(double progress READ progress NOTIFY changed)

public:
    /// `slot` is its own on the shelf.
    LinkedDevice(LinkedGame &game, const ScreenLibrary &screens, PictureShelf &shelf, QString slot);
    ~LinkedDevice() override;
    Q_DISABLE_COPY_MOVE(LinkedDevice)

    LinkedGame &game() { return m_game; }
    /// It can start once the game has drawn.
    Recorder &recorder() { return m_recorder; }
    FramePanels *panels() { return &m_panels; }
    FakedScreen *screen() { return &m_screen; }
    QString name() const { return m_game.name(); }
    QString hardware() const;
    bool isConnected() const { return m_game.isConnected(); }
    QString trouble() const;
    QVariantList shots() const;
    int shot() const { return m_game.steering().shot.value_or(-1) + 1; }
    void setShot(int choice);
    bool hasOtherPolicy() const { return m_ownPolicy != m_policy && !m_hasAgreed; }
    const Policy &ownPolicy() const { return m_ownPolicy; }
    bool isCalibrating() const { return m_calibrator != nullptr; }
    double progress() const { return m_calibrator ? m_calibrator->progress() : 0; }

    /// These reach the game at once, or else when its calibration has ended.
    void tune(const Policy &policy, const Pins &pins, std::optional<double> scale);

    Q_INVOKABLE void takePicture();
    Q_INVOKABLE void dropPicture();
    /// It saves the load there, with the screen beside it.
    Q_INVOKABLE void calibrate(const QUrl &url);
    Q_INVOKABLE void cancelCalibration();

signals:
    void changed();
    void pictureChanged();
    void calibrated(const QString &loadPath, const viewfit::ScreenEntry &screen, const QString &note);
    void failed(const QString &message);

private:
    void steer();
    void followFrames();
    void show(std::int64_t frame, const QImage &picture);
    void followCalibration();

    LinkedGame &m_game;
    Recorder m_recorder;
    FramePanels m_panels;
    FakedScreen m_screen;
    Policy m_ownPolicy; ///< The game had this when it first linked.
    Policy m_policy;
    bool m_hasAgreed = false; ///< The two have been the same, so any difference since is the user's own edit.
    Pins m_pins;
    std::optional<double> m_scale;
    bool m_hasDrawn = false;

    PictureShelf &m_shelf;
    QString m_slot;
    QUrl m_picture;
    QString m_caption;
    bool m_wantsPictures = false;
    QTimer m_retake;

    std::unique_ptr<Calibrator> m_calibrator;
    QString m_loadPath;
};

} // namespace viewfit
