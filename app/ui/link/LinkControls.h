#pragma once

#include "runtime/loop/Transport.h"
#include "ui/link/AddressControls.h"
#include "ui/link/LinkedDevice.h"
#include "ui/policy/PolicyEditor.h"
#include "ui/replay/RecordControls.h"

namespace viewfit {

/// Holds the games that are linked to the window. All of them run its policy and its pins, and the panels
/// show the one that is chosen.
class LinkControls : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The inspector owns it")

    /// Showing the page starts the listening, and holds the window's own stage still.
    Q_PROPERTY(bool shown READ isShown WRITE setShown NOTIFY changed)
    Q_PROPERTY(viewfit::AddressControls *address READ address CONSTANT)
    Q_PROPERTY(QVariantList devices READ deviceList NOTIFY listed)
    /// It is null while there are no devices.
    Q_PROPERTY(viewfit::LinkedDevice *chosen READ chosen WRITE choose NOTIFY changed)
    /// These are the chosen device's, or else empty ones.
    Q_PROPERTY(viewfit::FramePanels *panels READ panels NOTIFY changed)
    Q_PROPERTY(int connectedCount READ connectedCount NOTIFY changed)
    /// It is true once the chosen game has drawn, so that it can be recorded.
    Q_PROPERTY(bool hasFrames READ hasFrames NOTIFY changed)

public:
    static constexpr std::size_t MostDevices = 12;

    LinkControls(const SceneDocument &document, Transport &transport, PolicyEditor &policy,
                 ScreenLibrary &screens, RecordControls &recording, Preferences &preferences,
                 PictureShelf &shelf);

    bool isShown() const { return m_isShown; }
    void setShown(bool shown);
    AddressControls *address() { return &m_address; }
    QList<LinkedDevice *> devices() const;
    QVariantList deviceList() const { return QVariant::fromValue(devices()).value<QVariantList>(); }
    LinkedDevice *chosen() const { return m_chosen; }
    void choose(LinkedDevice *device);
    FramePanels *panels() { return m_chosen ? m_chosen->panels() : &m_noPanels; }
    int connectedCount() const;
    bool hasFrames() const { return m_chosen && !m_chosen->game().log().frames().empty(); }

    /// Sends the games the policy and the pins as they now are.
    void tune();

    /// Makes the policy with which the game came the window's. It can be undone.
    Q_INVOKABLE void takePolicyOf(viewfit::LinkedDevice *device) { m_policy.replace(device->ownPolicy()); }
    /// Takes away a device that has left, with its last moments.
    Q_INVOKABLE void forget(viewfit::LinkedDevice *device);

signals:
    void changed();
    void listed();
    /// The screen has been added to the user's.
    void calibrated(const QString &loadPath, const QString &message);
    void failed(const QString &message);

private:
    void add(LinkedGame &game);
    void takeCalibration(const QString &loadPath, const ScreenEntry &screen, const QString &note);

    const SceneDocument &m_document;
    Transport &m_transport;
    PolicyEditor &m_policy;
    ScreenLibrary &m_screens;
    RecordControls &m_recording;
    PictureShelf &m_shelf;
    LinkHub m_hub{MostDevices};
    AddressControls m_address;
    std::vector<std::unique_ptr<LinkedDevice>> m_devices;
    LinkedDevice *m_chosen = nullptr;
    int m_added = 0;
    LinkedGame m_noGame;
    FramePanels m_noPanels{m_noGame, m_noGame};
    bool m_isShown = false;
};

} // namespace viewfit
