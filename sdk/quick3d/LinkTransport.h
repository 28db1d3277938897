#pragma once

#include <QObject>
#include <QUrl>

#include <functional>

namespace viewfit::quick3d {

/// Carries a link's messages. The one that does so lies in the module Viewfit.Link, so that a game without a
/// link loads neither that nor Qt WebSockets.
class LinkTransport
{
public:
    struct Peer
    {
        std::function<void()> opened;
        std::function<void(const QByteArray &)> received;
        /// Returns what there is to send, which may be nothing.
        std::function<QString()> take;
        /// With a refusal, the transport does not try again.
        std::function<void(const QString &refusal)> closed;
    };

    LinkTransport() = default;
    Q_DISABLE_COPY_MOVE(LinkTransport)
    virtual ~LinkTransport() = default;

    virtual void open(const QUrl &address, Peer peer) = 0;
    virtual void sendBinary(const QByteArray &bytes) = 0;
};

} // namespace viewfit::quick3d

Q_DECLARE_INTERFACE(viewfit::quick3d::LinkTransport, "Viewfit.LinkTransport/1")
