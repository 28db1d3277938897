import QtQuick
import QtQuick.Layouts

Modal {
    id: root

    defaultButton: closeButton

    contentItem: ColumnLayout {
        spacing: Theme.medium

        PlainText {
            text: `Viewfit ${Application.version}`
            font: Theme.figure
            Layout.bottomMargin: Theme.small
        }

        Repeater {
            model: [["Orbit", "Drag the stage, or the arrow keys"], ["Pan", "Right-drag, or Shift with a drag, scroll or arrow"], ["Zoom", "The wheel, a pinch, or + and −"], ["Move", "W, A, S and D; Q and E climb; Shift runs"], ["Reset the camera", "Double-click, or Home"], ["Resize the canvas", "Drag the handles beside the frame"], ["Nudge a number", "The arrow keys; Shift takes ten steps"], ["See a past frame", "Hover over the timeline"], ["Replay a recording", "Space plays, ← and → step, Page Up and Down jump"]]

            RowLayout {
                id: line

                required property var modelData

                PlainText {
                    text: line.modelData[0]
                    color: Theme.dimText
                    Layout.preferredWidth: 130
                }

                PlainText {
                    text: line.modelData[1]
                }
            }
        }

        Note {
            text: "Viewfit's source is under the MIT licence. This program links Qt Quick 3D, so as a binary it is under GPL-3.0."
            Layout.fillWidth: true
            Layout.topMargin: Theme.medium
        }

        ActionButton {
            id: closeButton

            text: "Close"
            Layout.alignment: Qt.AlignRight
            onClicked: root.close()
        }
    }
}
