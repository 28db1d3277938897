#pragma once

#include "quick3d/LinkTransport.h"

#include <QTimer>
#include <QWebSocket>
#include <QtQml/qqmlregistration.h>

namespace viewfit::quick3d {

/// Keeps a WebSocket to Viewfit, and opens another whenever that is lost.
class LinkSocket : public QObject, public LinkTransport
{
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(viewfit::quick3d::LinkTransport)

public:
    LinkSocket();
    ~LinkSocket() override;
    Q_DISABLE_COPY_MOVE(LinkSocket)

    void open(const QUrl &address, Peer peer) override;
    void sendBinary(const QByteArray &bytes) override { m_socket.sendBinaryMessage(bytes); }

private:
    void takeTurn();
    void flush();
    void follow(QAbstractSocket::SocketState state);

    QWebSocket m_socket;
    QUrl m_address;
    Peer m_peer;
    QTimer m_sending;
    QTimer m_retry;
    int m_silentTurns = 0;
};

} // namespace viewfit::quick3d
