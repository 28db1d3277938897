#pragma once

#include "link/protocol/MessageReader.h"

#include <QTimer>

class QWebSocket;

namespace viewfit {

/// Is Viewfit's end of one WebSocket to a game. It closes on anything past the protocol's limits, and when
/// the game has stopped answering. Once closed, it deletes itself.
class GameConnection : public QObject
{
    Q_OBJECT

public:
    /// Each is a WebSocket's closing code. A game comes back after any but the last.
    enum class Closing : std::uint16_t { GoingAway = 1001, TryLater = 1013, BrokeRule = 1008 };

    /// It takes over a socket from a LinkServer.
    explicit GameConnection(QWebSocket *socket);
    ~GameConnection() override;
    Q_DISABLE_COPY_MOVE(GameConnection)

    /// The listener may throw an InputError, which closes the connection with that reason.
    void setListener(std::function<void(GameMessage)> listener) { m_listener = std::move(listener); }

    /// Tells whether the game has missed several heartbeats, as a phone does that has lost its network.
    bool isSilent() const;

    void send(const LinkCommand &command);
    void close(Closing code, const QString &reason);

signals:
    void pictureArrived(const QByteArray &png);
    /// It is sent once. `complaint` is empty unless the game broke a rule.
    void closed(const QString &complaint);

private:
    void readText(const QString &message);
    void readPicture(const QByteArray &png);
    void awaitPicture(bool awaited);
    void beat();
    void end(const QString &complaint);

    QWebSocket *m_socket;
    MessageReader m_reader;
    std::function<void(GameMessage)> m_listener;
    QTimer m_heartbeat;
    int m_missedBeats = 0;
    bool m_hasSpoken = false;
    bool m_awaitsPicture = false;
    bool m_hasEnded = false;
};

} // namespace viewfit
