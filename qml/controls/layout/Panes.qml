pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic

// Splits panes by hairlines that are easy to grab.
SplitView {
    handle: Rectangle {
        id: line

        implicitWidth: 1
        implicitHeight: 1
        color: SplitHandle.hovered || SplitHandle.pressed ? Theme.accent : Theme.line

        containmentMask: Item {
            x: -Theme.small
            y: -Theme.small
            width: line.width + Theme.medium
            height: line.height + Theme.medium
        }
    }
}
