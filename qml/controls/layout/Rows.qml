import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts

// This list fills what is left of a column, and keeps a gutter for its scroll bar.
ListView {
    readonly property real rowWidth: width - Theme.large

    clip: true
    // Qt warns if the model shrinks while it makes rows ahead of need.
    cacheBuffer: 0
    boundsBehavior: Flickable.StopAtBounds
    acceptedButtons: Qt.NoButton
    Layout.fillWidth: true
    Layout.fillHeight: true

    ScrollBar.vertical: OverflowBar {}
}
