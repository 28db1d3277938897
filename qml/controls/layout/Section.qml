import QtQuick
import QtQuick.Layouts

// A titled group within a pane.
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
