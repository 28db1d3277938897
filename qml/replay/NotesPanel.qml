pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts

// Shows where a recording comes from, whether it verifies, and its markers.
Pane {
    id: root

    required property RecordingDocument document
    required property ReplayPlayer player

    padding: Theme.large

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.medium

        Note {
            text: root.document.discrepancy
            color: Theme.warning
            visible: text !== ""
            Layout.fillWidth: true
        }

        ListView {
            objectName: "markers"
            model: root.document.markers
            clip: true
            cacheBuffer: 0
            boundsBehavior: Flickable.StopAtBounds
            Layout.fillWidth: true
            Layout.fillHeight: true

            ScrollBar.vertical: ScrollBar {}
            header: Note {
                text: root.document.markers.length > 0 ? "Markers" : "It has no markers. Ctrl+M sets one while recording."
                bottomPadding: Theme.small
            }
            footer: Note {
                width: ListView.view.width
                topPadding: Theme.large
                text: root.document.notes.join("\n\n")
            }
            delegate: ItemDelegate {
                id: marker

                required property string title
                required property string detail
                required property int frameIndex

                width: ListView.view.width
                padding: Theme.small
                focusPolicy: Qt.TabFocus
                Accessible.name: title
                onClicked: root.player.seek(frameIndex)

                background: Plate {
                    flat: true
                    hovered: marker.hovered
                    focused: marker.visualFocus
                }
                contentItem: RowLayout {
                    spacing: Theme.medium

                    Icon {
                        name: "flag"
                    }

                    PlainText {
                        text: marker.title
                        wrapMode: Text.Wrap
                        maximumLineCount: 6
                        Layout.fillWidth: true
                    }

                    Note {
                        text: marker.detail
                    }
                }
            }
        }
    }
}
