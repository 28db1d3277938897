#pragma once

#include "jobs/link/LinkServer.h"
#include "jobs/link/LinkedGame.h"

namespace viewfit {

/// Holds the games that have linked. One that comes back under the same name and GPU is the same game.
class LinkHub : public QObject
{
    Q_OBJECT

public:
    /// A game past `mostGames` is told to try again later. Nothing listens yet.
    explicit LinkHub(std::size_t mostGames) : m_mostGames(mostGames) {}
    ~LinkHub() override;
    Q_DISABLE_COPY_MOVE(LinkHub)

    /// Closes every connection, and listens there instead. If it throws an InputError, nothing listens.
    void listen(LinkEndpoint endpoint);
    /// The games stay, and can come back.
    void stop();
    /// Returns null while nothing listens.
    const LinkEndpoint *endpoint() const { return m_server ? &m_server->endpoint() : nullptr; }

    const std::vector<std::unique_ptr<LinkedGame>> &games() const { return m_games; }
    void forget(LinkedGame &game);

signals:
    /// It has said hello, and nothing more.
    void joined(viewfit::LinkedGame &game);
    /// A connection has been closed before it became a game's.
    void refused(const QString &complaint);

private:
    void take(QWebSocket *socket);
    void greet(GameConnection &connection, Hello hello);

    std::size_t m_mostGames;
    bool m_hasSaidFull = false;
    std::vector<std::unique_ptr<LinkedGame>> m_games;
    std::unique_ptr<LinkServer> m_server;
};

/// Handles events until `holds` does, and returns false if that takes longer than `most`.
bool waitUntil(const std::function<bool()> &holds, Seconds most);

} // namespace viewfit
