import QtQuick
import QtQuick.Layouts

Rectangle {
    implicitHeight: 1
    color: Theme.line
    Layout.fillWidth: true
}
