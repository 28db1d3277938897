#include "jobs/link/LinkServer.h"

#include "formats/text/InputError.h"

#include <QNetworkInterface>
#include <QNetworkProxy>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTimer>
#include <QWebSocket>
#include <QWebSocketServer>

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

constexpr std::size_t MostUnproven = 64;
constexpr std::chrono::seconds TimeToProve(5);

/// It takes as long wherever the two differ. They must be of one length.
bool equalInConstantTime(QByteArrayView one, QByteArrayView other)
{
    volatile unsigned difference = 0;
    for (qsizetype at = 0; at < one.size(); ++at)
        difference = difference | static_cast<unsigned char>(one[at] ^ other[at]);
    return difference == 0;
}

} // namespace

QString LinkEndpoint::newToken()
{
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->generate(bits.begin(), bits.end());
    return QString::fromLatin1(QByteArrayView(std::as_bytes(std::span(bits))).toByteArray().toHex());
}

bool LinkEndpoint::isToken(const QString &text)
{
    static const QRegularExpression token(uR"(\A[A-Za-z0-9_-]{22,200}\z)"_s);
    return text.contains(token);
}

std::optional<QHostAddress> LinkEndpoint::localNetworkHost()
{
    std::optional<QHostAddress> found;
    for (const QNetworkInterface &adapter : QNetworkInterface::allInterfaces()) {
        // A phone is on the Wi-Fi or the cable, and not on a container's bridge or in a tunnel.
        const bool isPhysical =
            (adapter.type() == QNetworkInterface::Wifi || adapter.type() == QNetworkInterface::Ethernet)
            && !adapter.name().contains(QRegularExpression(u"^(docker|br-|virbr|veth|vmnet|vboxnet)"_s));
        for (const QNetworkAddressEntry &entry : adapter.addressEntries()) {
            if (!adapter.flags().testFlag(QNetworkInterface::IsRunning)
                || entry.ip().protocol() != QAbstractSocket::IPv4Protocol || !entry.ip().isPrivateUse())
                continue;
            if (isPhysical)
                return entry.ip();
            found = found.value_or(entry.ip());
        }
    }
    return found;
}

QString LinkEndpoint::address() const
{
    const bool isAny = host == QHostAddress::AnyIPv4 || host == QHostAddress::AnyIPv6;
    QUrl url(u"ws:/"_s + token);
    url.setHost((isAny ? localNetworkHost().value_or(QHostAddress::LocalHost) : host).toString());
    url.setPort(port);
    return url.toString();
}

LinkServer::LinkServer(LinkEndpoint endpoint)
    : m_endpoint(std::move(endpoint)),
      m_upgrader(new QWebSocketServer({}, QWebSocketServer::NonSecureMode, this))
{
    const QTcpServer &listener = listenOn(m_endpoint.host);
    if (!listener.isListening())
        throw InputError(
            u"cannot listen on %1, port %2: %3"_s
                .arg(m_endpoint.host.toString(), QString::number(m_endpoint.port), listener.errorString())
                .toStdString());
    m_endpoint.port = listener.serverPort();
    // A game on this machine stays linked when the network is let in.
    if (m_endpoint.host.isGlobal())
        listenOn(QHostAddress::LocalHost);
    connect(m_upgrader, &QWebSocketServer::newConnection, this, [this] {
        while (QWebSocket *socket = m_upgrader->nextPendingConnection())
            handOver(socket);
    });
}

QTcpServer &LinkServer::listenOn(const QHostAddress &host)
{
    auto *listener = new QTcpServer(this);
    listener->setProxy(QNetworkProxy::NoProxy);
    listener->listen(host, m_endpoint.port);
    connect(listener, &QTcpServer::newConnection, this, [this, listener] {
        while (QTcpSocket *socket = listener->nextPendingConnection())
            admit(socket);
    });
    return *listener;
}

void LinkServer::admit(QTcpSocket *socket)
{
    if (m_unproven.size() == MostUnproven)
        turnAway(m_unproven.front());
    m_unproven.push_back(socket);
    connect(socket, &QTcpSocket::readyRead, this, [this, socket] { check(socket); });
    QTimer::singleShot(TimeToProve, socket, [this, socket] { turnAway(socket); });
}

/// The token is the path of the request, with which the WebSocket handshake begins.
void LinkServer::check(QTcpSocket *socket)
{
    const QByteArray expected = "GET /" + m_endpoint.token.toLatin1() + ' ';
    if (socket->bytesAvailable() < expected.size())
        return;
    if (!equalInConstantTime(socket->peek(expected.size()), expected))
        return turnAway(socket);
    std::erase(m_unproven, socket);
    socket->disconnect(this);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    // It is in the middle of this socket's signal, which the upgrader sends again.
    QTimer::singleShot(0, socket, [this, socket] { m_upgrader->handleConnection(socket); });
}

void LinkServer::handOver(QWebSocket *socket)
{
    for (QTcpSocket *stream : findChildren<QTcpSocket *>()) {
        if (stream->peerPort() == socket->peerPort() && stream->peerAddress() == socket->peerAddress())
            stream->setParent(socket);
    }
    emit opened(socket);
}

void LinkServer::turnAway(QTcpSocket *socket)
{
    if (std::erase(m_unproven, socket) == 0)
        return;
    socket->abort();
    socket->deleteLater();
}

} // namespace viewfit
