import QtQuick

// Drags the canvas's width, its height or both.
MouseArea {
    id: root

    required property CameraControls view
    required property bool horizontal
    required property bool vertical
    // A side grows by so many CSS pixels as the pointer moves one pixel.
    required property real gain
    property point start
    property size startSize
    property real startGain

    width: horizontal ? Theme.huge : 56
    height: vertical ? Theme.huge : 56
    hoverEnabled: true
    preventStealing: true
    cursorShape: !vertical ? Qt.SizeHorCursor : horizontal ? Qt.SizeFDiagCursor : Qt.SizeVerCursor

    onPressed: mouse => {
        start = mapToGlobal(mouse.x, mouse.y);
        startSize = Qt.size(view.cssWidth, view.cssHeight);
        startGain = gain;
    }
    onPositionChanged: mouse => {
        const now = mapToGlobal(mouse.x, mouse.y);
        if (pressed && horizontal)
            view.cssWidth = Math.max(32, Math.round(startSize.width + (now.x - start.x) * startGain));
        if (pressed && vertical)
            view.cssHeight = Math.max(32, Math.round(startSize.height + (now.y - start.y) * startGain));
    }

    Rectangle {
        anchors.centerIn: parent
        width: !root.horizontal ? 36 : root.vertical ? 9 : 5
        height: !root.vertical ? 36 : root.horizontal ? 9 : 5
        radius: Math.min(width, height) / 2
        color: root.containsMouse || root.pressed ? Theme.accent : Theme.strongLine
    }
}
