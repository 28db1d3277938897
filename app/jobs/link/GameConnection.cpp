#include "jobs/link/GameConnection.h"

#include "formats/text/InputError.h"
#include "io/Clocks.h"
#include "link/protocol/Commands.h"

#include <QTcpSocket>
#include <QWebSocket>

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

// Beats are counted and not timed, so that a stall on this side is not held against the game.
constexpr std::chrono::seconds Beat(1);
constexpr int SilentBeats = 3;
constexpr int FatalBeats = 15;

} // namespace

GameConnection::GameConnection(QWebSocket *socket) : m_socket(socket)
{
    socket->setParent(this);
    awaitPicture(false);
    connect(socket, &QWebSocket::textMessageReceived, this, &GameConnection::readText);
    connect(socket, &QWebSocket::binaryMessageReceived, this, &GameConnection::readPicture);
    connect(socket, &QWebSocket::pong, this, [this] { m_missedBeats = m_hasSpoken ? 0 : m_missedBeats; });
    for (const auto ending : {&QWebSocket::aboutToClose, &QWebSocket::disconnected}) {
        connect(socket, ending, this, [this] {
            const bool isTooLarge = m_socket->closeCode() == QWebSocketProtocol::CloseCodeTooMuchData;
            end(isTooLarge ? u"a message is over 4 MB, or a picture over 64 MB"_s : QString());
        });
    }
    m_heartbeat.callOnTimeout(this, &GameConnection::beat);
    m_heartbeat.start(Beat);
}

GameConnection::~GameConnection()
{
    const QSignalBlocker quiet(this);
    close(Closing::GoingAway, u"Viewfit has stopped listening"_s);
}

bool GameConnection::isSilent() const
{
    return m_missedBeats >= SilentBeats;
}

void GameConnection::send(const LinkCommand &command)
{
    if (command.kind == LinkCommand::Kind::Picture)
        awaitPicture(true);
    m_socket->sendTextMessage(QString::fromStdString(toText(command)));
    m_socket->flush();
}

void GameConnection::close(Closing code, const QString &reason)
{
    if (m_hasEnded)
        return;
    constexpr qsizetype MostReasonBytes = 123;
    QString fitting = reason.left(MostReasonBytes);
    while (fitting.toUtf8().size() > MostReasonBytes || !fitting.isValidUtf16())
        fitting.chop(1);
    m_socket->disconnect(this);
    m_socket->close(static_cast<QWebSocketProtocol::CloseCode>(code), fitting);
    end(code == Closing::BrokeRule ? reason : QString());
}

void GameConnection::end(const QString &complaint)
{
    if (std::exchange(m_hasEnded, true))
        return;
    m_heartbeat.stop();
    // Qt would go on reading, and takes the rest of a refused message for frames, without end. So what still
    // comes is thrown away, for long enough that the game can read why.
    constexpr std::chrono::milliseconds Linger(500);
    if (auto *stream = m_socket->findChild<QTcpSocket *>(); stream && stream->isOpen()) {
        disconnect(stream, &QTcpSocket::readyRead, m_socket, nullptr);
        stream->readAll();
        connect(stream, &QTcpSocket::readyRead, stream, [stream] { stream->readAll(); });
    }
    QTimer::singleShot(Linger, this, &QObject::deleteLater);
    emit closed(complaint);
}

void GameConnection::readText(const QString &message)
try {
    m_missedBeats = 0;
    m_hasSpoken = true;
    m_reader.read(message.toStdString(), steadyTime(), [this](GameMessage said) {
        const auto listener = m_listener; // It may hand over to another.
        if (!m_hasEnded)
            listener(std::move(said));
    });
} catch (const InputError &error) {
    close(Closing::BrokeRule, QString::fromUtf8(error.what()));
}

void GameConnection::readPicture(const QByteArray &png)
{
    if (!m_awaitsPicture)
        return close(Closing::BrokeRule, u"the game sent a picture that was not asked for"_s);
    awaitPicture(false);
    emit pictureArrived(png);
}

void GameConnection::awaitPicture(bool awaited)
{
    m_awaitsPicture = awaited;
    const quint64 most = awaited ? protocol::MaxPictureBytes : protocol::MaxMessageBytes;
    m_socket->setMaxAllowedIncomingMessageSize(most);
    m_socket->setMaxAllowedIncomingFrameSize(most);
}

void GameConnection::beat()
{
    if (++m_missedBeats > FatalBeats)
        return close(Closing::GoingAway, u"the game has stopped answering"_s);
    m_socket->ping();
    m_socket->sendTextMessage({}); // A page is not told of pings.
}

} // namespace viewfit
