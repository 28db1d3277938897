pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic

// These commands record a session, and replay and export one.
QtObject {
    id: root

    required property Sessions sessions
    required property FileAsker files
    readonly property RecordControls recorder: sessions.recorder
    readonly property RecordingDocument document: sessions.document
    readonly property ReplayPlayer player: sessions.player
    readonly property list<string> filters: [qsTr("Recordings (%1)").arg("*.jsonl *.JSONL")]
    readonly property string stem: document.name.replace(/\.[^.]*$/, "").replace(/\./g, "-")
    // The link's page has none until a game has drawn.
    readonly property bool hasFrames: !files.inspector.link.shown || files.inspector.link.hasFrames

    readonly property Action record: Action {
        text: root.recorder.recording ? qsTr("Stop recording") : qsTr("Record…")
        shortcut: root.files.unlessAsking("F9")
        enabled: root.recorder.recording || (!root.document.shown && root.hasFrames)
        onTriggered: {
            root.files.finishTyping();
            if (root.recorder.recording)
                root.recorder.stop();
            else
                root.files.askToSave(qsTr("Record the session to"), root.filters, root.dated("session"), url => {
                    root.recorder.start(url);
                    root.started();
                });
        }
    }
    readonly property Action mark: Action {
        text: qsTr("Add a marker")
        shortcut: root.files.unlessAsking("Ctrl+M")
        enabled: !root.document.shown && root.hasFrames
        onTriggered: {
            root.files.finishTyping();
            root.recorder.mark("");
            root.marked();
        }
    }
    readonly property Action saveLastMoments: Action {
        text: qsTr("Save the last moments…")
        shortcut: root.files.unlessAsking("F10")
        enabled: root.hasFrames
        onTriggered: root.files.askToSave(qsTr("Save the last moments"), root.filters, root.dated("moments"), url => root.recorder.saveLastMoments(url))
    }
    readonly property Action openSaved: Action {
        text: qsTr("Open the one just saved")
        shortcut: root.files.unlessAsking("Shift+F9")
        enabled: root.sessions.noticedFile.toString().toLowerCase().endsWith(".jsonl")
        onTriggered: root.document.openUrl(root.sessions.noticedFile)
    }
    readonly property Action embed: Action {
        text: qsTr("Include the scene's files in recordings")
        checkable: true
        checked: root.recorder.embeds
        onTriggered: root.recorder.embeds = !root.recorder.embeds
    }
    readonly property Action open: Action {
        text: qsTr("Open a recording…")
        onTriggered: root.files.askToOpen(qsTr("Open a recording"), root.filters, url => root.document.openUrl(url))
    }
    readonly property Action importLog: Action {
        text: qsTr("Import a timing log…")
        onTriggered: root.files.askToOpen(qsTr("Import a log of PresentMon or MangoHud"), [qsTr("Logs (%1)").arg("*.csv *.CSV")], url => root.document.openUrl(url))
    }
    readonly property Action close: Action {
        text: qsTr("Close the recording")
        shortcut: root.files.unlessAsking("Ctrl+W")
        enabled: root.document.shown
        onTriggered: root.document.close()
    }
    readonly property Action locateModel: Action {
        onTriggered: root.files.askToOpen(qsTr("Locate the model"), root.files.inspector.scene.modelFilters, url => root.sessions.view.useModel(url))
    }
    readonly property Action openPolicy: Action {
        onTriggered: root.files.askToOpen(qsTr("Replay under a policy or a project"), [qsTr("Policies (%1)").arg("*.json *.JSON")], url => root.sessions.whatIf.openPolicy(url))
    }
    readonly property Action saveWhatIf: Action {
        onTriggered: root.files.askToSave(qsTr("Save the what-if"), root.filters, `${root.stem}-what-if.jsonl`, url => root.sessions.whatIf.save(url))
    }

    readonly property Action exportTrace: Export {
        text: qsTr("Trace for Perfetto…")
        suffix: ".json"
    }
    readonly property Action exportCsv: Export {
        text: qsTr("Frames CSV…")
        suffix: ".csv"
        tail: "-frames"
    }
    readonly property Action exportHtml: Export {
        text: qsTr("HTML summary…")
        suffix: ".html"
    }
    readonly property Action exportMp4: Export {
        text: qsTr("MP4 video…")
        suffix: ".mp4"
    }
    readonly property Action exportWebm: Export {
        text: qsTr("WebM video…")
        suffix: ".webm"
    }
    readonly property Action exportRecording: Export {
        text: qsTr("Recording, as trimmed…")
        suffix: ".jsonl"
        tail: "-part"
    }
    readonly property Action exportPacked: Export {
        text: qsTr("Recording with its scene, to send…")
        suffix: ".jsonl"
        tail: "-to-send"
        embeds: true
    }
    readonly property Action exportFrames: Action {
        text: qsTr("PNG frames…")
        enabled: root.exportCsv.enabled
        onTriggered: root.files.askForFolder(qsTr("Export the frames into a folder"), url => root.sessions.exporter.start(url, "", false))
    }
    readonly property Action caption: Action {
        text: qsTr("Caption the pictures")
        checkable: true
        checked: root.sessions.exporter.captions
        onTriggered: root.sessions.exporter.captions = !root.sessions.exporter.captions
    }
    readonly property list<var> exports: [exportTrace, exportCsv, exportHtml, null, exportMp4, exportWebm, exportFrames, caption, null, exportRecording, exportPacked]

    // A marker has been set, and can now be named.
    signal marked
    signal started

    function dated(name: string): string {
        return `${name}-${Qt.formatDateTime(new Date(), "yyyy-MM-dd-HHmmss")}.jsonl`;
    }

    component Export: Action {
        id: action

        required property string suffix
        property string tail
        property bool embeds: root.recorder.embeds

        enabled: root.document.shown && root.sessions.exporter.status === ""
        onTriggered: root.files.askToSave(text.replace("…", ""), [qsTr("%1 files (%2)").arg(suffix.slice(1).toUpperCase()).arg(`*${suffix}`)], root.stem + (root.player.showsWhatIf ? "-what-if" : "") + tail + suffix, url => root.sessions.exporter.start(url, action.suffix, action.embeds))
    }
}
