import QtQuick
import QtQuick.Controls.Basic

TextField {
    id: root

    implicitWidth: 80
    implicitHeight: Theme.controlHeight
    padding: 0
    leftPadding: Theme.medium
    rightPadding: Theme.medium
    verticalAlignment: Text.AlignVCenter
    opacity: enabled ? 1 : Theme.disabledOpacity

    background: Plate {
        hovered: root.hovered
        focused: root.activeFocus
    }
}
