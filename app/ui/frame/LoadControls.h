#pragma once

#include "runtime/loop/Transport.h"
#include "ui/policy/PolicyEditor.h"

#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace viewfit {

/// Chooses the governor, and where its timings come from. Picking either restarts it.
class LoadControls : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The inspector owns it")
    /// It lists measured, sliders, a file and then the presets, each as a map with a title and a detail.
    Q_PROPERTY(QVariantList choices READ choices CONSTANT)
    Q_PROPERTY(int choice MEMBER m_choice NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString description READ description NOTIFY changed)
    Q_PROPERTY(bool modelled READ isModelled NOTIFY changed)
    Q_PROPERTY(bool sliders READ usesSliders NOTIFY changed)

    // Each of these is an index into its enum.
    Q_PROPERTY(int governor READ governor WRITE setGovernor NOTIFY changed)
    Q_PROPERTY(int vsync READ vsync WRITE setVsync NOTIFY changed)
    Q_PROPERTY(int timer READ timer WRITE setTimer NOTIFY changed)

    /// These hold the sliders' values and what they reset to, by the keys of a load file.
    Q_PROPERTY(QVariantMap values MEMBER m_values NOTIFY changed)
    Q_PROPERTY(QVariantMap homeValues READ homeValues CONSTANT)

public:
    LoadControls(Transport &transport, PolicyEditor &policies);

    static QVariantList choices();
    static QVariantMap homeValues();
    QString title() const;
    QString description() const;
    bool isModelled() const { return m_transport.loadPlayer() != nullptr; }
    bool usesSliders() const { return m_choice == Sliders; }
    int governor() const { return static_cast<int>(m_policies.policy().governor); }
    int vsync() const { return static_cast<int>(m_load.vsync); }
    int timer() const { return static_cast<int>(m_load.timer); }

    void setGovernor(int kind);
    void setVsync(int kind);
    void setTimer(int kind);

    Q_INVOKABLE void choose(int index);
    Q_INVOKABLE void openUrl(const QUrl &url);
    /// The governor carries on, so that it can be watched reacting.
    Q_INVOKABLE void setValue(const QString &key, double value);

signals:
    void changed();
    /// The choice was a file, so one must be asked for.
    void fileWanted();
    void failed(const QString &message);

private:
    static constexpr int Measured = 0;
    static constexpr int Sliders = 1;
    static constexpr int File = 2;
    static constexpr int FirstPreset = 3;

    Load slidersLoad() const;
    void play(int choice, const Load &load);

    Transport &m_transport;
    PolicyEditor &m_policies;
    int m_choice = Measured;
    Load m_load;
    QVariantMap m_values = homeValues();
};

} // namespace viewfit
