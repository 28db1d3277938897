#pragma once

#include "jobs/link/LinkHub.h"
#include "ui/compare/PictureShelf.h"
#include "ui/shell/Preferences.h"

namespace viewfit {

/// Controls where the window listens for games. The port and the token are remembered, so that a game finds
/// its way back after Viewfit has been restarted. The choice of the local network is not.
class AddressControls : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The inspector owns it")

    Q_PROPERTY(bool listening READ isListening WRITE setListening NOTIFY changed)
    Q_PROPERTY(bool onNetwork READ isOnNetwork WRITE setOnNetwork NOTIFY changed)
    /// It says in a few words who can reach the address.
    Q_PROPERTY(QString reach READ reach NOTIFY changed)
    Q_PROPERTY(QString address READ address NOTIFY changed)
    /// It is the web address of the game, as typed. It may be empty.
    Q_PROPERTY(QString page READ page WRITE setPage NOTIFY changed)
    /// It is that page with the address as its `link`, or else the address alone.
    Q_PROPERTY(QString invitation READ invitation NOTIFY changed)
    /// It says what would keep that page from linking.
    Q_PROPERTY(QString pageWarning READ pageWarning NOTIFY changed)
    Q_PROPERTY(QUrl qrCode MEMBER m_qrCode NOTIFY changed)

public:
    AddressControls(LinkHub &hub, Preferences &preferences, PictureShelf &shelf);

    bool isListening() const { return m_hub.endpoint() != nullptr; }
    void setListening(bool listening);
    bool isOnNetwork() const { return isListening() && !m_hub.endpoint()->host.isLoopback(); }
    void setOnNetwork(bool onNetwork);
    QString reach() const;
    QString address() const { return isListening() ? m_hub.endpoint()->address() : QString(); }
    QString page() const;
    void setPage(const QString &page);
    QString invitation() const;
    QString pageWarning() const;

    /// The old address lets nobody in from then on.
    Q_INVOKABLE void renew();
    Q_INVOKABLE static void copy(const QString &text);

signals:
    void changed();
    void failed(const QString &message);

private:
    void listen(const QHostAddress &host);
    QUrl pageUrl() const;
    void publish();

    LinkHub &m_hub;
    Preferences &m_preferences;
    PictureShelf &m_shelf;
    QUrl m_qrCode;
};

} // namespace viewfit
