#pragma once

#include "jobs/link/GameConnection.h"
#include "link/protocol/Splicer.h"
#include "runtime/loop/FrameSource.h"

#include <QImage>
#include <QPointer>

namespace viewfit {

/// Stands for one game on one device, through all its connections. What it has been told to do holds for each
/// new one, and its frames go on as one run with gaps.
class LinkedGame : public FrameSource
{
    Q_OBJECT

public:
    LinkedGame();

    /// Goes on with a connection that has just said hello.
    void attach(GameConnection &connection, Hello hello);

    const Hello &hello() const { return m_hello; }
    /// Returns the game's name, or a word for one that has none.
    QString name() const;
    QString gpu() const { return QString::fromUtf8(m_hello.hardware.gpu.view()); }
    bool isConnected() const { return !m_connection.isNull(); }
    bool isSilent() const { return !m_connection || m_connection->isSilent(); }
    /// It counts the connections and the gaps within them. A frame before one says nothing of those after.
    int stretch() const { return m_stretch; }
    /// Returns why the last connection was closed, if the game broke a rule.
    const QString &complaint() const { return m_complaint; }

    const FrameLog &log() const override { return m_log; }
    std::optional<LiveStatus> liveStatus() const override;
    QString frameNote() const override;

    /// Returns the policy that the game has been sent, or else its own.
    const Policy &policy() const { return m_sentPolicy ? *m_sentPolicy : m_hello.policy; }
    const Steering &steering() const { return m_steering; }
    void setPolicy(const Policy &policy);
    void steer(const Steering &steering);
    void restart() { send({LinkCommand::Kind::Restart}); }
    void retryProbes() { send({LinkCommand::Kind::Retry}); }
    /// One is awaited at a time. A second request is made once that has come.
    void askForPicture();

    /// Returns the first frame that is under all that the game has been told, once it has said so.
    std::optional<std::int64_t> obeyedFrom() const { return m_obeyedFrom; }

    void close(GameConnection::Closing code, const QString &reason);

signals:
    /// Tells the events of a recording, in order. Connect to it directly.
    void happened(const viewfit::Event &event);
    void pictured(std::int64_t frame, const QImage &picture);
    void connectionChanged();

private:
    /// Holds the two halves of a picture, which may come in either order.
    struct AwaitedPicture
    {
        std::optional<std::int64_t> frame;
        QImage picture;
        bool isWantedAgain = false;
    };

    void detach(const QString &complaint);
    void send(LinkCommand command);
    void hear(GameMessage message);
    void take(const Event &event);
    void takeStep(const Stepped &step);
    void takePicture(const QByteArray &png);
    void deliverPicture();

    QPointer<GameConnection> m_connection;
    Hello m_hello;
    QString m_complaint;
    int m_stretch = 0;

    std::shared_ptr<const Policy> m_sentPolicy;
    Steering m_steering;
    std::optional<AwaitedPicture> m_awaited;
    std::int64_t m_serial = 0;
    std::optional<std::int64_t> m_obeyedFrom;

    Splicer m_splicer;
    FrameLog m_log;
    std::shared_ptr<const Policy> m_runPolicy;
    bool m_followsGap = false;
    std::int64_t m_gaps = 0;
    QTimer m_drawing; ///< It runs while frames keep coming.
};

} // namespace viewfit
