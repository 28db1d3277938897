pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts

// Opens once the policy has been saved for a game, and shows the lines that run it there.
Modal {
    id: root

    required property PolicyEditor editor
    property string path
    property list<gameSnippet> snippets
    readonly property int chosen: Math.max(targets.currentIndex, 0)

    implicitWidth: 680
    onOpened: copy.forceActiveFocus()
    onChosenChanged: copy.isDone = false

    contentItem: ColumnLayout {
        spacing: Theme.medium

        PlainText {
            text: "Run the policy in your game"
            font: Theme.figure
        }

        PlainText {
            objectName: "exportedPath"
            text: `Saved as ${root.path}`
            color: Theme.dimText
            elide: Text.ElideMiddle
            Layout.fillWidth: true
        }

        Tabs {
            id: targets

            Layout.fillWidth: true

            Repeater {
                model: root.snippets

                Tab {
                    required property gameSnippet modelData

                    text: modelData.target
                }
            }
        }

        Note {
            text: root.snippets[root.chosen]?.setup ?? ""
            Layout.fillWidth: true
        }

        ScrollView {
            Layout.fillWidth: true
            Layout.preferredHeight: 280

            TextArea {
                id: code

                objectName: "gameLines"
                text: root.snippets[root.chosen]?.code ?? ""
                textFormat: TextEdit.PlainText
                readOnly: true
                selectByMouse: true
                font: Theme.code
                color: Theme.text
                selectionColor: Theme.accent
                selectedTextColor: Theme.accentText
                padding: Theme.medium
                Accessible.name: "The lines to paste"

                background: Rectangle {
                    color: Theme.well
                }
            }
        }

        RowLayout {
            spacing: Theme.medium

            Note {
                text: "The manual's page embedding.md has the rest."
                Layout.fillWidth: true
            }

            ActionButton {
                id: copy

                property bool isDone: false

                objectName: "copyGameLines"
                text: isDone ? "Copied" : "Copy the lines"
                onClicked: {
                    code.selectAll();
                    code.copy();
                    code.deselect();
                    isDone = true;
                }
            }

            ActionButton {
                objectName: "closeGameLines"
                text: "Close"
                onClicked: root.close()
            }
        }
    }

    Connections {
        function onExported(path: string, snippets: list<gameSnippet>): void {
            root.path = path;
            root.snippets = snippets;
            copy.isDone = false;
            root.open();
        }

        target: root.editor
    }
}
