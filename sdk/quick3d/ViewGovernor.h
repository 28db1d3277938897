#pragma once

#include "quick3d/ViewLink.h"

#include <QJSValue>
#include <QQmlParserStatus>
#include <QTimer>
#include <QUrl>

namespace viewfit::quick3d {

/// Runs a policy on a stock View3D. docs/quick3d.md describes its properties. If anything fails, it says so
/// once and leaves the view as the game set it up.
class ViewGovernor : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(QQuickItem *view READ view WRITE setView NOTIFY setupChanged)
    Q_PROPERTY(QUrl policy MEMBER m_policy NOTIFY setupChanged)
    Q_PROPERTY(bool enabled MEMBER m_enabled NOTIFY setupChanged)
    Q_PROPERTY(QVariantList levers MEMBER m_gameLevers NOTIFY setupChanged)
    Q_PROPERTY(QString link MEMBER m_link NOTIFY setupChanged)
    Q_PROPERTY(QString name MEMBER m_name NOTIFY setupChanged)
    Q_PROPERTY(QStringList shots MEMBER m_shots NOTIFY setupChanged)
    Q_PROPERTY(bool loading MEMBER m_isLoading NOTIFY inputsChanged)
    Q_PROPERTY(double unitsPerMetre MEMBER m_unitsPerMetre NOTIFY inputsChanged)
    Q_PROPERTY(double focusDistance MEMBER m_focusDistance NOTIFY inputsChanged)
    Q_PROPERTY(double pinnedScale MEMBER m_pinnedScale NOTIFY inputsChanged)
    Q_PROPERTY(Heat heat MEMBER m_heat NOTIFY inputsChanged)
    Q_PROPERTY(bool lowBattery MEMBER m_lowBattery NOTIFY inputsChanged)
    Q_PROPERTY(viewfit::quick3d::FrameQuality wanted READ wanted NOTIFY planChanged)
    Q_PROPERTY(viewfit::quick3d::FrameQuality granted READ granted NOTIFY planChanged)
    Q_PROPERTY(double scale READ scale NOTIFY planChanged)
    Q_PROPERTY(int detailTier READ detailTier NOTIFY planChanged)
    Q_PROPERTY(double meshCell READ meshCell NOTIFY planChanged)
    Q_PROPERTY(int maxTextureSide READ maxTextureSide NOTIFY planChanged)
    Q_PROPERTY(double maxFps READ maxFps NOTIFY planChanged)
    Q_PROPERTY(QList<int> leverSteps READ leverSteps NOTIFY planChanged)
    Q_PROPERTY(QString shot READ shot NOTIFY shotChanged)
    Q_PROPERTY(QString error READ error NOTIFY planChanged)

public:
    enum class Heat : std::uint8_t { Nominal, Fair, Serious, Critical };
    Q_ENUM(Heat)
    enum class About : std::uint8_t { Density, Samples, Shadow, Floor, Mesh, Tier, Textures, Governor };
    Q_ENUM(About)

    explicit ViewGovernor(QObject *parent = nullptr);

    QQuickItem *view() const { return m_view; }
    void setView(QQuickItem *view);

    FrameQuality wanted() const { return m_report.wanted; }
    FrameQuality granted() const { return m_report.granted; }
    double scale() const { return m_report.scale; }
    int detailTier() const { return m_report.detailTier; }
    double meshCell() const { return m_report.meshCell; }
    int maxTextureSide() const { return m_report.maxTextureSide; }
    double maxFps() const { return m_report.maxFps; }
    QList<int> leverSteps() const { return {m_report.leverSteps.begin(), m_report.leverSteps.end()}; }
    QString error() const { return m_report.error; }

    QString shot() const { return m_shot; }

    /// Marks the last frame with a note, in a recording or in the last moments.
    Q_INVOKABLE void mark(const QString &text);
    /// Calls `work`, and names it in the trace.
    Q_INVOKABLE QJSValue span(const QString &name, const QJSValue &work);
    /// Saves at least the last 1,000 frames as a recording. It returns why it could not, or an empty text.
    Q_INVOKABLE QString saveLastMoments(const QUrl &file);

    /// Says in a sentence why a value of the plan is what it is, or what the governor is doing.
    Q_INVOKABLE QString reason(viewfit::quick3d::ViewGovernor::About about) const;

    void classBegin() override {}
    void componentComplete() override;

signals:
    void setupChanged();
    void inputsChanged();
    void planChanged();
    void shotChanged();

private:
    struct Report
    {
        FrameQuality wanted;
        FrameQuality granted;
        double scale = 1;
        int detailTier = 0;
        double meshCell = 0;
        int maxTextureSide = 16384;
        double maxFps = 0;
        std::array<int, VIEWFIT_MAX_GAME_LEVERS> leverSteps{};
        QString error;

        bool operator==(const Report &) const = default;
    };

    /// Holds all that starts afresh with the view, its window or the policy.
    struct Session
    {
        explicit Session(QQuickItem &view) : probe(*view.window()), levers(view) {}

        WindowProbe probe;
        ViewLevers levers;
        std::unique_ptr<viewfit_run, decltype(&viewfit_destroy)> run{nullptr, viewfit_destroy};
        std::unique_ptr<ViewLink> link;
        SceneSurvey survey;
        double surveyedAtMs = 0;
        viewfit_plan plan{.size = sizeof plan, .frame = -1};
        double steppedAtMs = 0;
        bool isDisturbed = false;
        bool hasSteppedAhead = false; ///< The next frame is one that was decided at rest.
        QSizeF shadowCanvas;          ///< The shadow's size was chosen for this.
    };

    void restart();
    bool open(const WindowProbe::Gpu &gpu);
    void beginFrame();
    void rest();
    void step(double nowMs, const WindowProbe::Gpu &gpu);
    void followLink();
    void reportDrawn(const WindowProbe::Gpu &gpu);
    void showShot(const QString &shot);
    viewfit_inputs inputsFor(const WindowProbe::Gpu &gpu);
    void report(const Report &report);
    bool holds(viewfit_status status);
    void fail(const QString &message);

    QPointer<QQuickItem> m_view;
    QUrl m_policy;
    bool m_enabled = true;
    QVariantList m_gameLevers;
    QString m_link;
    QString m_name;
    QStringList m_shots;
    QString m_shot;
    bool m_isLoading = false;
    double m_unitsPerMetre = 1;
    double m_focusDistance = 0;
    double m_pinnedScale = 0;
    Heat m_heat = Heat::Nominal;
    bool m_lowBattery = false;

    std::unique_ptr<Session> m_session;
    QTimer m_restTimer;
    Report m_report;
};

} // namespace viewfit::quick3d
