#include "bench/Print.h"
#include "jobs/scene/OpenScene.h"
#include "support/Program.h"
#include "support/VirtualDisplay.h"
#include "support/Window.h"

#include <QTemporaryDir>
#include <rhi/qrhi.h>

#include <malloc.h>

#include <algorithm>
#include <random>

using namespace viewfit;
using namespace viewfit::test;

namespace {

std::atomic<int> warnings = 0;
const View SmallView{.canvas = {240, 160, 1}};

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

    /// Puts the window as it was at the start, so that its memory can be compared.
    void tidyUp()
    {
        QTest::keyClick(window(), Qt::Key_Escape);
        m_inspector.sessions()->recorder()->stop();
        m_inspector.sessions()->document()->close();
        m_inspector.project()->startNew();
        m_inspector.view()->show(SmallView, {});
        m_inspector.load()->choose(0);
        window()->resize(1280, 720);
        window()->requestActivate();
        QTest::qWait(100);
        QTest::keyClick(window(), Qt::Key_F2);
        m_window.settle();
        QTest::qWait(std::chrono::seconds(20)); // Until the darkroom has given its buffer up.
        m_window.loop.transport().setPlaying(true);
        QTest::qWait(2000);
        m_window.loop.transport().setPlaying(false);
    }

    /// Returns once it is under way.
    void startALongExport(const QString &path)
    {
        Sessions &sessions = *m_inspector.sessions();
        sessions.exporter()->cancel();
        runViewfit(m_folder.path(),
                   {"simulate", "--load", "thermal", "--screen", "phone", "-o", "long.jsonl"});
        sessions.document()->openUrl(url("long.jsonl"));
        m_window.settle();
        sessions.exporter()->start(QUrl::fromLocalFile(path), ".mp4", false);
        if (!QTest::qWaitFor([&] { return sessions.exporter()->property("progress").toDouble() > 0; },
                             60'000))
            qWarning() << "The export did not start";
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
        CameraControls &view = *m_inspector.view();
        if (upTo(3) == 0) {
            window()->setVisibility(upTo(2) == 0 ? QWindow::Minimized : QWindow::Hidden);
            QTest::qWait(100);
            window()->showNormal();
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

/// What the process holds, once the allocator has given back what is free.
double heldMegabytes()
{
    malloc_trim(0);
    return residentMegabytes().value_or(0);
}

/// The software renderer keeps the triangle bins of its heaviest frame until its device closes.
void restartDevice(Window &window)
{
    window.loseDevice();
    window.window().show();
    window.window().requestActivate();
    QTest::qWait(500);
    window.settle();
}

/// Megabytes after each minute, with the window put back.
struct Held
{
    std::vector<double> gpu;     ///< In use, on the device that took the minute's input.
    std::vector<double> process; ///< Resident, on a new device.
};

/// Compares the medians of the run's second quarter and its last.
void checkFlat(const char *name, std::vector<double> megabytes)
{
    const std::ptrdiff_t quarter = std::ssize(megabytes) / 4;
    if (quarter < 2)
        return;
    const auto median = [quarter](auto first) {
        std::nth_element(first, first + quarter / 2, first + quarter);
        return first[quarter / 2];
    };
    const double early = median(megabytes.begin() + quarter);
    const double late = median(megabytes.end() - quarter);
    print("{} memory: {:.0f} MB in the second quarter, and {:.0f} in the last", name, early, late);
    if (late > early * 1.1)
        qWarning() << name << "memory is not flat";
}

/// The window closes while it exports to `video`.
Held soak(const Graphics &graphics, int minutes, unsigned seed, const QString &video)
{
    Window window(graphics, foxScene({.crowd = 3}), SmallView);
    RecordingDocument &document = *window.inspector.sessions()->document();
    QObject::connect(&document, &RecordingDocument::replaced, &document, [&] {
        if (!document.discrepancy().isEmpty())
            qWarning() << document.discrepancy();
    });

    Monkey monkey(window, seed);
    Held held;
    for (int minute = 1; minute <= minutes; ++minute) {
        // Small buffers keep the software renderer quick, so that more happens.
        window.inspector.policy()->type("maxBufferPixels", "60000");
        window.inspector.policy()->type("maxShadowSquare", "1024");
        window.inspector.policy()->type("drawDistance", "40");
        int acts = 0;
        for (const QDeadlineTimer end(std::chrono::minutes(1)); !end.hasExpired(); ++acts)
            monkey.act();
        const double busy = residentMegabytes().value_or(0);
        monkey.tidyUp();
        const double putBack = heldMegabytes();
        held.gpu.push_back(static_cast<double>(window.window().rhi()->statistics().usedBytes) / 1e6);
        restartDevice(window);
        held.process.push_back(heldMegabytes());
        print(
            "minute {}: {} acts, {} frames so far. Resident MB: {:.0f} busy, {:.0f} put back ({:.0f} of GPU "
            "memory in use), {:.0f} on a new device",
            minute, acts, window.loop.transport().run().nextFrame(), busy, putBack, held.gpu.back(),
            held.process.back());
    }
    monkey.startALongExport(video);
    return held;
}

} // namespace

/// Takes the minutes to run for, and a seed. It fails if Qt warns, a recording does not verify, quitting
/// leaves part of an export, or memory grows by a tenth from the second quarter of the run to the last.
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

    const QTemporaryDir exports;
    const Held held =
        soak(graphics, minutes, argc > 2 ? QByteArray(argv[2]).toUInt() : 1, exports.filePath("cut.mp4"));
    if (!QDir(exports.path()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))
        qWarning() << "Quitting left part of an export";

    checkFlat("GPU", held.gpu);
    checkFlat("Process", held.process);
    return warnings > 0 ? 1 : 0;
}
