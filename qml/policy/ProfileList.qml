pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts

// Lists the policy's profiles, and marks those that match the screen in use.
ColumnLayout {
    id: root

    required property PolicyEditor editor
    property bool open: false

    spacing: Theme.small

    GroupHeading {
        text: "Profiles"
        open: root.open
        remark: `${root.editor.profiles.length}`
        Layout.fillWidth: true
        onClicked: root.open = !root.open
    }

    Repeater {
        model: root.open ? root.editor.profiles : null

        GridLayout {
            id: profile

            required property string name
            required property string sets
            required property bool matches
            required property int index

            columns: 2
            rowSpacing: 0
            Layout.leftMargin: Theme.small

            PlainText {
                text: profile.matches ? `${profile.name} · in use` : profile.name
                color: profile.matches ? Theme.accent : Theme.text
                Layout.fillWidth: true
            }

            ActionButton {
                objectName: `removeProfile${profile.index}`
                flat: true
                iconName: "close"
                hint: `Remove the profile ${profile.name}`
                Layout.rowSpan: 2
                onClicked: root.editor.removeProfile(profile.index)
            }

            Note {
                text: profile.sets === "" ? "Sets nothing" : `Sets ${profile.sets}`
                Layout.fillWidth: true
            }
        }
    }
}
