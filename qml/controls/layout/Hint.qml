import QtQuick
import QtQuick.Controls.Basic

ToolTip {
    id: root

    delay: 700
    padding: Theme.medium
    width: Math.min(implicitWidth, 320)

    contentItem: Note {
        text: root.text
        color: Theme.text
    }
    background: Sheet {}
}
