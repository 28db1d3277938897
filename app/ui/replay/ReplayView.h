#pragma once

#include "jobs/recording/RecordedScenes.h"
#include "runtime/hosts/ReplayDriver.h"
#include "ui/frame/FrameReadout.h"
#include "ui/replay/ReplayPlayer.h"

#include <QPointer>

namespace viewfit {

/// Feeds the stage and the cards with the player's frame. The cards follow at once. The stage takes the
/// newest frame each time that it has drawn one, so a slow machine skips frames rather than fall behind.
class ReplayView : public FrameSource
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The inspector owns it")
    Q_PROPERTY(viewfit::FrameReadout *readout READ readout CONSTANT)
    /// These two describe the frame that the stage has.
    Q_PROPERTY(QSizeF canvas MEMBER m_canvas NOTIFY changed)
    Q_PROPERTY(double pinch MEMBER m_pinch NOTIFY changed)
    /// If the picture departs from the recorded one, this says how.
    Q_PROPERTY(QString remark MEMBER m_remark NOTIFY changed)
    /// It is true if another model file would mend that.
    Q_PROPERTY(bool wantsModel MEMBER m_wantsModel NOTIFY changed)

public:
    ReplayView(const ReplayPlayer &player, int maxTextureSide);

    const FrameLog &log() const override { return m_log; }
    QString frameNote() const override { return m_frameNote; }
    FrameReadout *readout() { return &m_readout; }
    /// Returns the path of the model that the user has located, or an empty one.
    const QString &standIn() const { return m_standIn; }
    /// Returns true until the stage has drawn the frame that the player stands at.
    bool isBusy() const { return m_drawn != m_player.position(); }

    Q_INVOKABLE void attach(viewfit::ReplayDriver *driver);
    Q_INVOKABLE void useModel(const QUrl &url);

signals:
    void changed();

private:
    struct Workshop;
    struct Staged
    {
        ReplayPlayer::Position position;
        std::shared_ptr<const StageFrame> frame;
        QString modelProblem;
    };

    void startAfresh();
    void follow();
    void stageNewest();
    void present();
    void noteDrawn(const DrawReport &report);
    void showCards(const ReplayPlayer::Position &position, const Drawn &drawn);

    const ReplayPlayer &m_player;
    int m_maxTextureSide;
    FrameLog m_log;
    QString m_frameNote;
    FrameReadout m_readout{*this};
    QPointer<ReplayDriver> m_driver;
    QString m_standIn;

    std::shared_ptr<Workshop> m_workshop; ///< One job at a time has the use of it.
    QFutureWatcher<Staged> m_staging;
    bool m_underWay = false; ///< A frame is being staged or drawn.
    Staged m_staged;
    ReplayPlayer::Position m_onCards;
    ReplayPlayer::Position m_drawn;

    QSizeF m_canvas{1, 1};
    double m_pinch = 1;
    QString m_remark;
    bool m_wantsModel = false;
};

} // namespace viewfit
