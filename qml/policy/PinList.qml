pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts

// Offers a pin for each lever.
ColumnLayout {
    id: root

    required property PinControls pins
    property bool open: false

    spacing: Theme.small

    GroupHeading {
        text: "Pins"
        open: root.open
        remark: root.pins.count > 0 ? `${root.pins.count} pinned` : ""
        Layout.fillWidth: true
        onClicked: root.open = !root.open
    }

    Note {
        text: "Hold one lever to find which causes what you see. Pins are no part of the policy."
        visible: root.open
        Layout.fillWidth: true
        Layout.leftMargin: Theme.small
    }

    Repeater {
        model: root.open ? root.pins.rows : null

        Picker {
            required property pinRow row
            required property int index

            objectName: `pin${row.title}`
            label: row.title
            model: row.choices
            chosen: row.chosen
            popupWidth: 240
            Layout.fillWidth: true
            Layout.leftMargin: Theme.small
            onActivated: choice => root.pins.choose(index, choice)
        }
    }

    ActionButton {
        objectName: "unpin"
        text: "Release all"
        visible: root.open && root.pins.count > 0
        Layout.leftMargin: Theme.small
        onClicked: root.pins.clear()
    }

    Item {
        visible: root.open
    }
}
