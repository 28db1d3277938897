import QtQuick
import QtQuick.Layouts

// Controls when frames are drawn.
ScrollPane {
    id: root

    required property PacerControls pacer
    required property FramePanels panels

    spacing: Theme.medium

    Picker {
        objectName: "capPicker"
        label: "Cap"
        model: root.pacer.caps
        chosen: root.pacer.cap
        displayText: root.pacer.capTitle
        popupWidth: width
        Layout.fillWidth: true
        onActivated: index => root.pacer.cap = index
    }

    Note {
        text: "A ceiling on the frame rate, in whole refreshes. It lifts while you drag the stage."
        Layout.fillWidth: true
        Layout.bottomMargin: Theme.medium
    }

    Check {
        objectName: "renderAlways"
        text: "Render always"
        checked: root.pacer.renderAlways
        onToggled: root.pacer.renderAlways = checked
    }

    Note {
        text: "Draw even when nothing changes, so that a still scene can be timed."
        Layout.fillWidth: true
        Layout.bottomMargin: Theme.medium
    }

    Check {
        objectName: "audit"
        text: "Audit skipped ticks"
        checked: root.pacer.auditing
        onToggled: root.pacer.auditing = checked
    }

    Note {
        text: "Draw them anyway, and report any whose pixels changed. Measured frames do not reach the governor meanwhile."
        Layout.fillWidth: true
    }

    Note {
        objectName: "auditResult"
        text: root.panels.audit
        color: root.panels.auditFailed ? Theme.warning : Theme.text
        visible: text !== ""
        Layout.fillWidth: true
    }

    ActionButton {
        objectName: "resetCounts"
        text: "Reset the counts"
        hint: "Start the Frame card's tallies from zero"
        Layout.topMargin: Theme.medium
        onClicked: root.pacer.resetCounts()
    }
}
