import QtQuick
import QtQuick.Controls.Basic

TabBar {
    leftPadding: Theme.small
    rightPadding: Theme.small

    background: Rectangle {
        color: Theme.panel

        Rule {
            anchors.bottom: parent.bottom
            width: parent.width
        }
    }
}
