import QtQuick
import QtQuick.Layouts

// Lines controls up along the edge of a view.
Rectangle {
    default property alias items: row.data
    property alias spacing: row.spacing

    implicitHeight: row.implicitHeight + 2 * Theme.medium
    color: Theme.panel
    Layout.fillWidth: true

    RowLayout {
        id: row

        anchors.fill: parent
        anchors.margins: Theme.medium
        spacing: Theme.small
    }
}
