import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts

// Lays a column on a panel's ground, and scrolls only if it must.
ScrollView {
    id: root

    default property alias items: column.data
    property int margin: Theme.large

    contentWidth: availableWidth
    contentHeight: column.implicitHeight + 2 * margin
    clip: contentHeight > height
    ScrollBar.vertical.policy: clip ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff

    background: Rectangle {
        color: Theme.panel
    }
    contentData: ColumnLayout {
        id: column

        x: root.margin
        y: root.margin
        width: root.availableWidth - 2 * root.margin
        spacing: root.spacing
    }
}
