#include "bench/Print.h"
#include "jobs/OpenScene.h"
#include "support/Models.h"
#include "support/VirtualDisplay.h"
#include "support/Window.h"

#include <QTemporaryDir>

#include <random>

using namespace viewfit;
using namespace viewfit::test;

namespace {

std::atomic<int> warnings = 0;

/// A user with no plan, who does not wait for anything to finish.
class Monkey
{
public:
    Monkey(Window &window, unsigned seed) : m_window(window), m_inspector(window.inspector), m_random(seed)
    {
        m_inspector.sessions()->exporter()->setProgram(VIEWFIT);
        writeFile(m_folder.filePath("ball.obj"), ballObj());
    }

    void act()
    {
        const int choice = upTo(20);
        if (choice < 9)
            clickSomething();
        else if (choice < 12)
            useTheStage();
        else if (choice < 14)
            editThePolicy();
        else if (choice < 16)
            swapTheScene();
        else if (choice < 18)
            useARecording();
        else
            changeTheWindow();
        QTest::qWait(upTo(4) == 0 ? 300 : 10);
    }

private:
    int upTo(qsizetype count) { return static_cast<int>(m_random() % static_cast<unsigned>(count)); }
    QUrl url(const char *name) const { return QUrl::fromLocalFile(m_folder.filePath(name)); }
    QQuickWindow *window() const { return &m_window.window(); }

    void collectControls(QQuickItem *item, QList<QQuickItem *> &controls) const
    {
        // These open a dialog or start a process, or could ask for a buffer that takes minutes.
        static const QStringList avoided{"open",
                                         "record",
                                         "export",
                                         "qa",
                                         "exportPolicy",
                                         "whatIfPolicyFile",
                                         "saveWhatIf",
                                         "loadPicker",
                                         "screenPicker",
                                         "policyTab",
                                         "whatIfScreen",
                                         "against",
                                         "locateRecordedModel"};
        if (!item->isVisible() || !item->isEnabled() || avoided.contains(item->objectName())
            || item->inherits("QQuickMenuBarItem"))
            return;
        if (item->inherits("QQuickAbstractButton") || item->inherits("QQuickSlider")
            || item->inherits("QQuickComboBox") || item->inherits("viewfit::RecordingChart"))
            controls << item;
        for (QQuickItem *child : item->childItems())
            collectControls(child, controls);
    }

    void clickSomething()
    {
        QList<QQuickItem *> controls;
        collectControls(m_window.item({}), controls);
        const QQuickItem *control = controls.isEmpty() ? nullptr : controls[upTo(controls.size())];
        const qreal x = std::array{0.01, 0.5, 0.99}[static_cast<std::size_t>(upTo(3))];
        if (control && QRect({}, window()->size()).contains(Window::at(control, x)))
            m_window.click(control, x);
        QMetaObject::invokeMethod(window()->findChild<QObject *>("fileDialog"), "close");
    }

    void useTheStage()
    {
        const QPoint middle(window()->width() / 2, window()->height() / 3);
        const auto button = upTo(2) == 0 ? Qt::LeftButton : Qt::RightButton;
        QTest::mousePress(window(), button, {}, middle);
        QTest::mouseMove(window(), middle + QPoint(upTo(400) - 200, upTo(300) - 150));
        QTest::mouseRelease(window(), button, {}, middle);
        constexpr std::array Keys{Qt::Key_W,      Qt::Key_A,    Qt::Key_E, Qt::Key_Space, Qt::Key_PageDown,
                                  Qt::Key_Escape, Qt::Key_Home, Qt::Key_I, Qt::Key_F2};
        QTest::keyClick(window(), Keys[static_cast<std::size_t>(upTo(Keys.size()))], {}, 30);
    }

    void editThePolicy()
    {
        const Tunable &tunable = tunables()[static_cast<std::size_t>(upTo(std::ssize(tunables())))];
        const QString key = QString::fromUtf8(tunable.key);
        PolicyEditor &editor = *m_inspector.policy();
        if (editor.canUndo() && upTo(3) > 0)
            editor.undo();
        else if (key != "maxBufferPixels" && !key.endsWith("ShadowSquare"))
            editor.slide(key, upTo(2));
        editor.release();
    }

    void swapTheScene()
    {
        if (upTo(4) == 0)
            m_inspector.scene()->openUrl(url("ball.obj"));
        else
            m_inspector.scene()->choose(upTo(3));
    }

    void useARecording()
    {
        Sessions &sessions = *m_inspector.sessions();
        const std::array<std::function<void()>, 7> acts{
            [&] { sessions.recorder()->start(url("live.jsonl")); },
            [&] { sessions.recorder()->stop(); },
            [&] {
                sessions.recorder()->saveLastMoments(url("last.jsonl"));
                sessions.document()->openUrl(url("last.jsonl"));
            },
            [&] { sessions.exporter()->start(url("trace.json"), ".json", false); },
            [&] { sessions.exporter()->cancel(); },
            [&] { sessions.document()->close(); },
            [&] { sessions.document()->close(); },
        };
        acts[static_cast<std::size_t>(upTo(acts.size()))]();
    }

    void changeTheWindow()
    {
        ViewModel &view = *m_inspector.view();
        if (upTo(3) == 0) {
            window()->hide();
            QTest::qWait(100);
            window()->show();
            window()->requestActivate();
        }
        window()->resize(1000 + upTo(280), 600 + upTo(120));
        const std::array sides{1, 1, 240, 333, Canvas::MaxSide};
        view.setCssWidth(sides[static_cast<std::size_t>(upTo(sides.size()))]);
        view.setCssHeight(sides[static_cast<std::size_t>(upTo(sides.size()))]);
    }

    Window &m_window;
    Inspector &m_inspector;
    std::mt19937 m_random;
    QTemporaryDir m_folder;
};

} // namespace

/// Takes the minutes to run for, and a seed. It fails if Qt warns or a recording does not verify.
int main(int argc, char **argv)
{
    const int minutes = argc > 1 ? QByteArray(argv[1]).toInt() : 1;
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const VirtualDisplay display;
    const Graphics graphics(requestedGraphics());
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &message) {
        ++warnings;
        print("warning: {}", message.toStdString());
    });
    Window window(graphics, foxScene({.crowd = 3}), {.canvas = {240, 160, 1}},
                  {.maxBufferPixels = 60'000, .maxShadowSquare = 1024, .drawDistance = 40});
    RecordingDocument &document = *window.inspector.sessions()->document();
    QObject::connect(&document, &RecordingDocument::replaced, &document, [&] {
        if (!document.discrepancy().isEmpty())
            qWarning() << document.discrepancy();
    });

    Monkey monkey(window, argc > 2 ? QByteArray(argv[2]).toUInt() : 1);
    for (int minute = 1; minute <= minutes; ++minute) {
        int acts = 0;
        double least = std::numeric_limits<double>::infinity();
        for (const QDeadlineTimer end(std::chrono::minutes(1)); !end.hasExpired(); ++acts) {
            monkey.act();
            least = std::min(least, residentMegabytes().value_or(0));
        }
        print("minute {}: {} acts, {} frames so far, at least {:.0f} MB resident", minute, acts,
              window.loop.run().nextFrame(), least);
    }
    return warnings > 0 ? 1 : 0;
}
