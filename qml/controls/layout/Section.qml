import QtQuick
import QtQuick.Layouts

// Groups part of a pane under a title.
ColumnLayout {
    id: root

    required property string title

    spacing: Theme.medium
    Layout.fillWidth: true

    Rule {
        Layout.topMargin: Theme.small
    }

    Heading {
        text: root.title
    }
}
