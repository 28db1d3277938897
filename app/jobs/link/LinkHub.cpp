#include "jobs/link/LinkHub.h"

#include "io/Clocks.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace viewfit {

LinkHub::~LinkHub()
{
    m_server.reset();
}

void LinkHub::listen(LinkEndpoint endpoint)
{
    stop();
    m_server = std::make_unique<LinkServer>(std::move(endpoint));
    connect(m_server.get(), &LinkServer::opened, this, &LinkHub::take);
}

void LinkHub::stop()
{
    for (const std::unique_ptr<LinkedGame> &game : m_games)
        game->close(GameConnection::Closing::GoingAway, u"Viewfit has stopped listening"_s);
    m_server.reset();
}

void LinkHub::forget(LinkedGame &game)
{
    m_hasSaidFull = false;
    game.close(GameConnection::Closing::GoingAway, {});
    std::erase_if(m_games, [&](const std::unique_ptr<LinkedGame> &each) { return each.get() == &game; });
}

void LinkHub::take(QWebSocket *socket)
{
    constexpr qsizetype MostConnections = 64;
    auto *connection = new GameConnection(socket);
    connection->setParent(m_server.get());
    connect(connection, &GameConnection::closed, this, [this](const QString &complaint) {
        if (!complaint.isEmpty())
            emit refused(complaint);
    });
    connection->setListener(
        [this, connection](GameMessage first) { greet(*connection, std::get<Hello>(std::move(first))); });
    if (m_server->findChildren<GameConnection *>(Qt::FindDirectChildrenOnly).size() > MostConnections)
        connection->close(GameConnection::Closing::TryLater, u"there are too many connections"_s);
}

void LinkHub::greet(GameConnection &connection, Hello hello)
{
    connection.disconnect(this);
    const auto same = std::ranges::find_if(m_games, [&](const std::unique_ptr<LinkedGame> &game) {
        return game->isSilent() && game->hello().name == hello.name
               && game->hello().hardware.gpu == hello.hardware.gpu;
    });
    if (same != m_games.end())
        return (*same)->attach(connection, std::move(hello));
    if (m_games.size() == m_mostGames) {
        if (!std::exchange(m_hasSaidFull, true))
            emit refused(u"there is no room for another game"_s);
        return connection.close(GameConnection::Closing::TryLater, u"Viewfit has no room for another game"_s);
    }
    LinkedGame &game = *m_games.emplace_back(std::make_unique<LinkedGame>());
    game.attach(connection, std::move(hello));
    emit joined(game);
}

bool waitUntil(const std::function<bool()> &holds, Seconds most)
{
    const Milliseconds until = steadyTime() + most;
    QTimer wake;
    wake.start(std::chrono::milliseconds(50));
    while (!holds()) {
        if (steadyTime() > until)
            return false;
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return true;
}

} // namespace viewfit
