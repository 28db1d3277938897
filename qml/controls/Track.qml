import QtQuick
import QtQuick.Controls.Basic

Slider {
    id: root

    objectName: "slider"
    implicitHeight: Theme.huge
    padding: 0

    background: Rectangle {
        y: (root.height - height) / 2
        width: root.width
        height: Theme.small
        radius: height / 2
        color: Theme.hover

        Rectangle {
            width: root.handle.x + root.handle.width / 2
            height: parent.height
            radius: parent.radius
            color: Theme.accent
        }
    }
    handle: Rectangle {
        x: root.visualPosition * (root.width - width)
        y: (root.height - height) / 2
        implicitWidth: 14
        implicitHeight: 14
        radius: width / 2
        color: root.activeFocus ? Theme.accent : Theme.panel
        border.color: root.activeFocus ? Theme.text : Theme.accent
        border.width: 2
    }
}
