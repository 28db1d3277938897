import QtQuick
import QtQuick.Layouts

// Plays, steps, jumps and trims.
Strip {
    id: root

    required property ReplayPlayer player

    ActionButton {
        objectName: "jumpBack"
        iconName: "previous"
        hint: "To the probe or marker before (Page Up)"
        Layout.leftMargin: Theme.small
        onClicked: root.player.jump(-1)
    }

    ActionButton {
        objectName: "stepBack"
        iconName: "back"
        hint: "One frame back (←)"
        autoRepeat: true
        onClicked: root.player.step(-1)
    }

    ActionButton {
        objectName: "playRecording"
        iconName: root.player.playing ? "pause" : "play"
        hint: root.player.playing ? "Pause (Space)" : "Play (Space)"
        Layout.preferredWidth: 2 * Theme.huge
        onClicked: root.player.playing = !root.player.playing
    }

    ActionButton {
        objectName: "stepOn"
        iconName: "forward"
        hint: "One frame on (→)"
        autoRepeat: true
        onClicked: root.player.step(1)
    }

    ActionButton {
        objectName: "jumpOn"
        iconName: "next"
        hint: "To the next probe or marker (Page Down)"
        onClicked: root.player.jump(1)
    }

    PlainText {
        objectName: "clock"
        text: root.player.clock
        Layout.leftMargin: Theme.medium
        Layout.fillWidth: true
    }

    Note {
        objectName: "trimText"
        text: root.player.trimText || "Trim"
        Layout.rightMargin: Theme.small
    }

    ActionButton {
        objectName: "trimStart"
        text: "Start here"
        hint: "Play and export from this frame (I)"
        onClicked: root.player.trimStartHere()
    }

    ActionButton {
        objectName: "trimEnd"
        text: "End here"
        hint: "Play and export up to this frame (O)"
        onClicked: root.player.trimEndHere()
    }

    ActionButton {
        objectName: "clearTrim"
        iconName: "reset"
        hint: "Keep every frame"
        enabled: root.player.trimText !== ""
        Layout.rightMargin: Theme.small
        onClicked: root.player.clearTrim()
    }
}
