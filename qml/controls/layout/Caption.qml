import QtQuick

// Floats a few words over a picture.
Sheet {
    property alias text: label.text

    anchors.margins: Theme.medium
    width: Math.min(label.implicitWidth + 2 * Theme.medium, parent.width / 2 - Theme.large)
    height: label.implicitHeight + Theme.medium

    PlainText {
        id: label

        anchors.fill: parent
        anchors.leftMargin: Theme.medium
    }
}
