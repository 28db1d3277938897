import QtQuick

ActionButton {
    id: root

    required property SessionCommands commands
    property bool terse: false
    readonly property bool recording: commands.recorder.recording

    text: terse ? "" : recording ? "Stop" : "Record"
    iconName: recording ? "stop" : "record"
    icon.color: Theme.record
    hint: recording ? "Stop recording (F9)" : "Record the session to a file (F9)"
    selected: recording
    enabled: commands.record.enabled
    spacing: Theme.small
    onClicked: root.commands.record.trigger()
}
