#pragma once

#include <QHostAddress>
#include <QObject>

#include <deque>
#include <memory>

class QTcpServer;
class QTcpSocket;
class QWebSocket;
class QWebSocketServer;

namespace viewfit {

/// Says where games reach Viewfit.
struct LinkEndpoint
{
    QHostAddress host = QHostAddress::LocalHost;
    quint16 port = 0; ///< With 0, the system chooses.
    QString token = newToken();

    /// Returns 128 bits from the system's source of secrets.
    static QString newToken();
    /// Tells whether a text can stand in an address, and is long enough not to be guessed.
    static bool isToken(const QString &text);
    /// Returns this machine's address on its local network, if it is on one.
    static std::optional<QHostAddress> localNetworkHost();

    /// Returns what a game passes as `link`.
    QString address() const;
};

/// Listens for as long as it lives. A connection that lacks the token is cut before a byte is sent to it.
class LinkServer : public QObject
{
    Q_OBJECT

public:
    /// Throws an InputError if it cannot listen there.
    explicit LinkServer(LinkEndpoint endpoint);

    /// It has the port that was chosen.
    const LinkEndpoint &endpoint() const { return m_endpoint; }

signals:
    /// The receiver takes the socket over. Its TCP socket is its child.
    void opened(QWebSocket *socket);

private:
    QTcpServer &listenOn(const QHostAddress &host);
    void admit(QTcpSocket *socket);
    void check(QTcpSocket *socket);
    void handOver(QWebSocket *socket);
    void turnAway(QTcpSocket *socket);

    LinkEndpoint m_endpoint;
    QWebSocketServer *m_upgrader;
    std::deque<QTcpSocket *> m_unproven; ///< These have yet to show a token. The oldest comes first.
};

} // namespace viewfit
