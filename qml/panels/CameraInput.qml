import QtQuick

// Orbits, pans and zooms the camera by mouse, trackpad and keys.
MouseArea {
    id: root

    required property ViewModel view
    // The window's pixels to one CSS pixel of the canvas.
    required property real shownScale
    property point last
    property real travelled

    // A click that moved nothing.
    signal tapped(at: point)

    function nudge(event: KeyEvent, right: real, down: real): void {
        if (event.modifiers & Qt.ShiftModifier)
            view.pan(-20 * right / shownScale, -20 * down / shownScale);
        else
            view.orbit(5 * right, -5 * down);
    }

    acceptedButtons: Qt.LeftButton | Qt.MiddleButton | Qt.RightButton
    preventStealing: true
    activeFocusOnTab: true
    cursorShape: pressed ? Qt.ClosedHandCursor : Qt.OpenHandCursor
    Accessible.role: Accessible.Canvas
    Accessible.name: "Stage; arrow keys orbit, with Shift they pan, plus and minus zoom"

    onPressed: mouse => {
        last = Qt.point(mouse.x, mouse.y);
        travelled = 0;
        forceActiveFocus(Qt.MouseFocusReason);
    }
    onPositionChanged: mouse => {
        if (!pressed)
            return;
        const dx = mouse.x - last.x;
        const dy = mouse.y - last.y;
        last = Qt.point(mouse.x, mouse.y);
        travelled += Math.abs(dx) + Math.abs(dy);
        if (mouse.buttons === Qt.LeftButton && !(mouse.modifiers & Qt.ShiftModifier))
            view.orbit(-0.35 * dx, 0.35 * dy);
        else
            view.pan(dx / shownScale, dy / shownScale);
    }
    onClicked: mouse => {
        if (mouse.button === Qt.LeftButton && travelled < Theme.small)
            tapped(Qt.point(mouse.x, mouse.y));
    }
    onDoubleClicked: view.resetCamera()
    onWheel: wheel => {
        if (wheel.modifiers & Qt.ShiftModifier)
            view.pan(wheel.angleDelta.x / 3 / shownScale, wheel.angleDelta.y / 3 / shownScale);
        else
            view.zoom *= Math.pow(1.1, wheel.angleDelta.y / 120);
    }

    Keys.onLeftPressed: event => nudge(event, -1, 0)
    Keys.onRightPressed: event => nudge(event, 1, 0)
    Keys.onUpPressed: event => nudge(event, 0, -1)
    Keys.onDownPressed: event => nudge(event, 0, 1)
    Keys.onPressed: event => {
        event.accepted = ["+", "=", "-"].includes(event.text);
        if (event.accepted)
            view.zoom *= event.text === "-" ? 1 / 1.1 : 1.1;
    }

    PinchHandler {
        target: null
        onScaleChanged: delta => {
            if (root.view.useMyScreen)
                root.view.pinch *= delta;
            else
                root.view.zoom *= delta;
        }
    }
}
