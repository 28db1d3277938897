#pragma once

#include "ui/shell/InspectorWindow.h"

#include <QDir>
#include <QQuickItem>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QTest>

namespace viewfit::test {

/// The real window on a paused scene, with the means to click it.
class Window
{
public:
    Window(const Graphics &graphics, std::shared_ptr<const Scene> scene, const View &view,
           const Policy &policy = {}, QSize size = {1280, 720})
        : loop(policy, graphics.renderer().limits),
          inspector(graphics, opened(loop, std::move(scene), view), preferences),
          host(inspector, size)
    {
        if (!takeFocus(window()))
            qFatal("The window did not appear");
        settle();
    }

    /// Waits for the focus itself. A window also counts as active while its dialog has it, and a handover
    /// that comes late can cancel a drag.
    static bool takeFocus(QWindow &target)
    {
        target.requestActivate();
        return QTest::qWaitFor([&] { return QGuiApplication::focusWindow() == &target; }, 30'000);
    }

    QQuickWindow &window() const { return host.window(); }

    /// On a busy machine the governor may have lowered a lever, which the resting frame takes back.
    QImage settle()
    {
        QImage picture = host.grabSettled();
        const auto isSharp = [this] {
            return !loop.log().lastDrawn() || frame().decision.plan.steps.total() == 0;
        };
        if (isSharp() || loop.transport().isPlaying() || loop.transport().loadPlayer()
            || loop.transport().pacer().isHeld())
            return picture;
        return QTest::qWaitFor(isSharp, 5000) ? host.grabSettled() : picture;
    }

    const FrameRecord &frame() const { return *loop.log().lastDrawn(); }

    Drawn drawn() const { return frame().drawn.value_or(Drawn{}); }

    /// By object names, as in "width/slider".
    QQuickItem *item(const QString &path) const
    {
        QQuickItem *found = window().contentItem();
        while (found->parentItem())
            found = found->parentItem();
        for (const QString &name : path.split('/'))
            found = find(found, [&](const QQuickItem *each) { return each->objectName() == name; }, name);
        return found;
    }

    /// A visible item with this text.
    QQuickItem *labelled(const QString &text, QQuickItem *within = nullptr) const
    {
        return find(
            within ? within : item({}),
            [&](const QQuickItem *each) { return each->isVisible() && each->property("text") == text; },
            text);
    }

    QString text(const QString &path) const { return item(path)->property("text").toString(); }

    /// The point that lies these shares of the way across an item.
    static QPoint at(const QQuickItem *target, qreal x = 0.5, qreal y = 0.5)
    {
        return target->mapToScene({x * target->width(), y * target->height()}).toPoint();
    }

    /// It first scrolls to the item, if that is out of sight.
    void click(const QQuickItem *target, qreal x = 0.5) const
    {
        for (QQuickItem *pane = target->parentItem(); pane; pane = pane->parentItem()) {
            const qreal y = target->mapToItem(pane, {0, target->height() / 2}).y();
            if (pane->inherits("QQuickFlickable") && (y < 0 || y > pane->height()))
                pane->setProperty("contentY", pane->property("contentY").toReal() + y - pane->height() / 2);
        }
        QTest::mouseMove(&window(), at(target, x));
        QTest::mouseClick(&window(), Qt::LeftButton, {}, at(target, x));
    }

    void click(const QString &path, qreal x = 0.5) const { click(item(path), x); }

    /// Opens a picker or a menu, and clicks one of its entries.
    void pick(const QString &picker, const QString &title)
    {
        click(picker);
        settle();
        click(labelled(title,
                       find(
                           item({}), [](const QQuickItem *each) { return each->inherits("QQuickOverlay"); },
                           "overlay")));
        settle();
    }

    void drag(const QString &path, QPoint by, Qt::MouseButton button = Qt::LeftButton) const
    {
        const QPoint from = at(item(path));
        QTest::mousePress(&window(), button, {}, from);
        for (int step = 1; step <= 4; ++step)
            QTest::mouseMove(&window(), from + by * step / 4, 5);
        QTest::mouseRelease(&window(), button, {}, from + by);
    }

    void type(const QString &path, const QByteArray &keys) const
    {
        click(path);
        QTest::keySequence(&window(), QKeySequence::SelectAll);
        write(keys);
        QTest::keyClick(&window(), Qt::Key_Return);
    }

    void press(const char *keys) const { QTest::keySequence(&window(), QKeySequence(keys)); }

    /// Presses Tab until the control has the focus, and returns whether it came to that.
    bool tabTo(const QString &name) const
    {
        for (int presses = 0; presses < 80; ++presses) {
            const QQuickItem *focused = window().activeFocusItem();
            const QQuickItem *row = focused->parentItem() ? focused->parentItem()->parentItem() : nullptr;
            if (focused->objectName() == name || (row && row->objectName() == name))
                return true;
            press("Tab");
        }
        return false;
    }

    /// Types into whatever has the focus.
    void write(const QByteArray &keys) const
    {
        for (const char key : keys)
            QTest::keyClick(&window(), key);
    }

    enum class Typing : std::uint8_t { Name, WholePath };

    /// Chooses a file in the dialog that `opening` brings up.
    void answerFileDialog(const QString &path, const std::function<void()> &opening,
                          Typing typing = Typing::Name) const
    {
        auto *dialog = window().findChild<QObject *>("fileDialog");
        // Qt's list of files warns if its folder changes while it fills, so the dialog starts in the right
        // one.
        const auto restore = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QDir::setCurrent(QFileInfo(path).path());
        opening();
        QTRY_VERIFY(dialog->property("visible").toBool());
        QVERIFY(loop.transport().pacer().isHeldFor(Hold::Dialog));
        // Qt ignores a filter whose patterns are not in brackets.
        for (const QString &filter : dialog->property("nameFilters").toStringList())
            QVERIFY2(filter.contains(" (*") && filter.endsWith(')'), qPrintable(filter));
        const auto children = window().findChildren<QObject *>();
        QObject *sheet = *std::ranges::find_if(
            children, [](QObject *child) { return child->inherits("QQuickFileDialogImpl"); });
        if (auto *name = sheet->findChild<QQuickItem *>("fileNameTextField"); name->isVisible()) {
            sheet->setProperty("currentFolder", QUrl::fromLocalFile(QFileInfo(path).path()));
            QVERIFY(takeFocus(*name->window()));
            // Only now, since Qt puts a name of its own there once the folder is listed.
            QTest::qWait(50);
            name->setProperty("text", typing == Typing::Name ? QFileInfo(path).fileName() : path);
            name->forceActiveFocus();
            QTest::keyClick(name->window(), Qt::Key_Return);
        } else {
            sheet->setProperty("selectedFile", QUrl::fromLocalFile(path));
            QMetaObject::invokeMethod(dialog, "accept");
        }
        QTRY_VERIFY(!dialog->property("visible").toBool());
        QTRY_VERIFY(!sheet->property("visible").toBool());
        QVERIFY(takeFocus(window()));
    }

    /// Hides the window and takes its graphics device away. Showing it makes a new one.
    void loseDevice() const
    {
        const QSignalSpy losses(&window(), &QQuickWindow::sceneGraphInvalidated);
        window().setPersistentGraphics(false);
        window().setPersistentSceneGraph(false);
        window().hide();
        window().releaseResources();
        QTRY_COMPARE_WITH_TIMEOUT(losses.size(), 1, 30'000);
        window().setPersistentGraphics(true);
        window().setPersistentSceneGraph(true);
    }

    QImage stagePicture(int inset = 0) { return pictureOf("stagePicture", inset); }

    /// An item's part of the window, in the display's pixels, less a border of `inset`.
    QImage pictureOf(const QString &path, int inset = 0)
    {
        QTest::mouseMove(&window(), {1, 1}); // A tooltip could reach over it.
        const QImage whole = settle();
        const QQuickItem *picture = item(path);
        const qreal ratio = window().effectiveDevicePixelRatio();
        const QRect area((picture->mapToScene({}) * ratio).toPoint(), (picture->size() * ratio).toSize());
        return whole.copy(area.adjusted(inset, inset, -inset, -inset));
    }

    FrameLoop loop;
    Preferences preferences{false};
    Inspector inspector;
    InspectorWindow host;

private:
    static FrameLoop &opened(FrameLoop &empty, std::shared_ptr<const Scene> scene, const View &view)
    {
        empty.document().setScene(std::move(scene));
        empty.document().setView(view);
        empty.prefetch();
        return empty;
    }

    template <typename Predicate>
    static QQuickItem *find(QQuickItem *root, Predicate matches, const QString &description)
    {
        QList<QQuickItem *> queue{root};
        while (!queue.isEmpty()) {
            QQuickItem *next = queue.takeFirst();
            if (description.isEmpty() || matches(next))
                return next;
            queue << next->childItems();
        }
        qFatal() << "The window has no item" << description;
        return nullptr;
    }
};

} // namespace viewfit::test
