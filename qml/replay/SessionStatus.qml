import QtQuick
import QtQuick.Layouts

// Shows an export or a recording under way, or else the last save. Beside the menus, it moves nothing.
RowLayout {
    id: root

    required property SessionCommands commands
    readonly property Sessions sessions: commands.sessions
    readonly property bool exporting: sessions.exporter.status !== ""
    readonly property bool recording: !exporting && sessions.recorder.recording
    readonly property bool noticing: !exporting && !recording && sessions.notice !== ""

    objectName: "sessionStatus"
    height: Theme.controlHeight - Theme.small
    spacing: Theme.small
    visible: exporting || recording || noticing

    Icon {
        name: "record"
        color: Theme.record
        visible: root.recording
    }

    PlainText {
        objectName: "text"
        text: root.exporting ? root.sessions.exporter.status : root.recording ? root.sessions.recorder.status : root.sessions.notice
        font: Theme.note
        elide: Text.ElideMiddle
        Layout.fillWidth: true
        Layout.rightMargin: Theme.small
    }

    Field {
        objectName: "note"
        text: root.commands.note
        placeholderText: "What just happened?"
        font: Theme.note
        visible: root.recording
        enabled: root.commands.mark.enabled
        Layout.preferredWidth: 190
        Layout.preferredHeight: root.height
        Accessible.name: "The next marker's note"
        onTextEdited: root.commands.note = text
        onAccepted: root.commands.mark.trigger()
    }

    Small {
        objectName: "mark"
        text: "Mark"
        iconName: "flag"
        hint: "Put a marker on the newest frame (Ctrl+M)"
        visible: root.recording
        enabled: root.commands.mark.enabled
        onClicked: root.commands.mark.trigger()
    }

    Meter {
        value: root.sessions.exporter.progress
        visible: root.exporting
        Layout.preferredWidth: 160
        Layout.rightMargin: Theme.small
        Accessible.name: root.sessions.exporter.status
    }

    Small {
        objectName: "cancelExport"
        text: "Cancel"
        visible: root.exporting
        onClicked: root.sessions.exporter.cancel()
    }

    Small {
        objectName: "openSaved"
        text: "Open it"
        visible: root.noticing && root.sessions.noticedFile.toString() !== ""
        onClicked: root.sessions.document.openUrl(root.sessions.noticedFile)
    }

    Small {
        iconName: "close"
        hint: "Dismiss"
        flat: true
        visible: root.noticing
        onClicked: root.sessions.notice = ""
    }

    component Small: ActionButton {
        font: Theme.note
        spacing: Theme.small
        Layout.preferredHeight: Theme.controlHeight - Theme.small
    }
}
