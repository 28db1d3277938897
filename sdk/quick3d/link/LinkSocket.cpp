#include "quick3d/link/LinkSocket.h"

#include <QNetworkProxy>

namespace viewfit::quick3d {

LinkSocket::LinkSocket()
{
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_sending.setInterval(std::chrono::milliseconds(100));
    m_sending.callOnTimeout(this, &LinkSocket::takeTurn);
    m_retry.setSingleShot(true);
    m_retry.setInterval(std::chrono::milliseconds(500));
    m_retry.callOnTimeout(this, [this] { m_socket.open(m_address); });

    connect(&m_socket, &QWebSocket::stateChanged, this, &LinkSocket::follow);
    connect(&m_socket, &QWebSocket::connected, this, [this] {
        m_silentTurns = 0;
        m_sending.start();
        m_peer.opened();
    });
    connect(&m_socket, &QWebSocket::textMessageReceived, this, [this](const QString &message) {
        m_silentTurns = 0;
        if (!message.isEmpty())
            m_peer.received(message.toUtf8());
    });
}

LinkSocket::~LinkSocket()
{
    m_socket.disconnect(this);
    flush();
    m_socket.close();
}

void LinkSocket::open(const QUrl &address, Peer peer)
{
    m_address = address;
    m_peer = std::move(peer);
    m_socket.open(address);
}

void LinkSocket::takeTurn()
{
    // Viewfit speaks each second. After ten of silence it has hung or gone, and must not go on steering the
    // game.
    constexpr int MostSilentTurns = 100;
    if (++m_silentTurns > MostSilentTurns)
        m_socket.abort();
    else
        flush();
}

void LinkSocket::flush()
{
    // With more than this still to go out, the run holds its lines back, and in the end leaves a gap.
    constexpr qint64 MostBufferedBytes = 250'000;
    if (!m_sending.isActive() || m_socket.bytesToWrite() > MostBufferedBytes)
        return;
    if (const QString message = m_peer.take(); !message.isEmpty())
        m_socket.sendTextMessage(message);
}

void LinkSocket::follow(QAbstractSocket::SocketState state)
{
    if (state != QAbstractSocket::UnconnectedState)
        return;
    // A game that has broken a rule would only break it again.
    const bool isRefused = m_socket.closeCode() == QWebSocketProtocol::CloseCodePolicyViolated
                           || m_socket.closeCode() == QWebSocketProtocol::CloseCodeTooMuchData;
    if (!isRefused)
        m_retry.start();
    if (!m_sending.isActive())
        return;
    m_sending.stop();
    m_peer.closed(isRefused ? m_socket.closeReason() : QString());
}

} // namespace viewfit::quick3d
