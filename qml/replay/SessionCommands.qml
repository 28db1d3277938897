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
    readonly property list<string> filters: ["Recordings (*.jsonl *.JSONL)"]
    readonly property string stem: document.name.replace(/\.[^.]*$/, "").replace(/\./g, "-")
    // The link's page has none until a game has drawn.
    readonly property bool hasFrames: !files.inspector.link.shown || files.inspector.link.hasFrames
    // The next marker will say this.
    property string note

    readonly property Action record: Action {
        text: root.recorder.recording ? "Stop recording" : "Record…"
        shortcut: root.files.unlessAsking("F9")
        enabled: root.recorder.recording || (!root.document.shown && root.hasFrames)
        onTriggered: {
            if (root.recorder.recording)
                root.recorder.stop();
            else
                root.files.askToSave("Record the session to", root.filters, root.dated("session"), url => root.recorder.start(url));
        }
    }
    readonly property Action mark: Action {
        text: "Add a marker"
        shortcut: root.files.unlessAsking("Ctrl+M")
        enabled: !root.document.shown && root.hasFrames
        onTriggered: {
            root.recorder.mark(root.note);
            root.note = "";
        }
    }
    readonly property Action saveLastMoments: Action {
        text: "Save the last moments…"
        shortcut: root.files.unlessAsking("F10")
        enabled: root.hasFrames
        onTriggered: root.files.askToSave("Save the last moments", root.filters, root.dated("moments"), url => root.recorder.saveLastMoments(url))
    }
    readonly property Action embed: Action {
        text: "Embed the model"
        checkable: true
        checked: root.recorder.embeds
        onTriggered: root.recorder.embeds = !root.recorder.embeds
    }
    readonly property Action open: Action {
        text: "Open a recording…"
        onTriggered: root.files.askToOpen("Open a recording", root.filters, url => root.document.openUrl(url))
    }
    readonly property Action importLog: Action {
        text: "Import a timing log…"
        onTriggered: root.files.askToOpen("Import a log of PresentMon or MangoHud", ["Logs (*.csv *.CSV)"], url => root.document.openUrl(url))
    }
    readonly property Action close: Action {
        text: "Close the recording"
        shortcut: root.files.unlessAsking("Ctrl+W")
        enabled: root.document.shown
        onTriggered: root.document.close()
    }
    readonly property Action locateModel: Action {
        onTriggered: root.files.askToOpen("Locate the model", root.files.inspector.scene.modelFilters, url => root.sessions.view.useModel(url))
    }
    readonly property Action openPolicy: Action {
        onTriggered: root.files.askToOpen("Replay under a policy or a project", ["Policies (*.json *.JSON)"], url => root.sessions.whatIf.openPolicy(url))
    }
    readonly property Action saveWhatIf: Action {
        onTriggered: root.files.askToSave("Save the what-if", root.filters, `${root.stem}-what-if.jsonl`, url => root.sessions.whatIf.save(url))
    }

    readonly property Action exportTrace: Export {
        text: "Trace for Perfetto…"
        suffix: ".json"
    }
    readonly property Action exportCsv: Export {
        text: "Frames CSV…"
        suffix: ".csv"
        tail: "-frames"
    }
    readonly property Action exportHtml: Export {
        text: "HTML summary…"
        suffix: ".html"
    }
    readonly property Action exportMp4: Export {
        text: "MP4 video…"
        suffix: ".mp4"
    }
    readonly property Action exportWebm: Export {
        text: "WebM video…"
        suffix: ".webm"
    }
    readonly property Action exportRecording: Export {
        text: "Recording, as trimmed…"
        suffix: ".jsonl"
        tail: "-part"
    }
    readonly property Action exportFrames: Action {
        text: "PNG frames…"
        enabled: root.exportCsv.enabled
        onTriggered: root.files.askForFolder("Export the frames into a folder", url => root.sessions.exporter.start(url, "", false))
    }
    readonly property Action caption: Action {
        text: "Caption the pictures"
        checkable: true
        checked: root.sessions.exporter.captions
        onTriggered: root.sessions.exporter.captions = !root.sessions.exporter.captions
    }
    readonly property list<var> exports: [exportTrace, exportCsv, exportHtml, null, exportMp4, exportWebm, exportFrames, caption, null, exportRecording, embed]

    function dated(name: string): string {
        return `${name}-${Qt.formatDateTime(new Date(), "yyyy-MM-dd-HHmmss")}.jsonl`;
    }

    component Export: Action {
        id: action

        required property string suffix
        property string tail

        enabled: root.document.shown && root.sessions.exporter.status === ""
        onTriggered: root.files.askToSave("Export the recording", [`${text.replace("…", "")} (*${suffix})`], root.stem + (root.player.showsWhatIf ? "-what-if" : "") + tail + suffix, url => root.sessions.exporter.start(url, action.suffix, root.recorder.embeds))
    }
}
