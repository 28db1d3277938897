pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts

// Shows what is on the GPU, and a switch for each optimization beside what it spared the newest frame.
ScrollPane {
    id: root

    required property OptimizationToggles savings

    spacing: Theme.medium

    LeverCard {
        row: root.savings.resources
        index: 0
    }

    Check {
        objectName: "pinScene"
        text: "Pin this scene"
        hint: "Nothing of it is evicted, even once another scene is open"
        checked: root.savings.pinned
        onToggled: root.savings.pinned = checked
    }

    Section {
        title: "Spared in this frame"

        Repeater {
            model: root.savings.rows

            RowLayout {
                id: line

                required property savingRow row
                required property int index

                objectName: `saving${index}`
                spacing: Theme.medium

                Check {
                    objectName: "switch"
                    text: line.row.title
                    hint: line.row.hint
                    checked: line.row.on
                    Layout.fillWidth: true
                    onToggled: root.savings.setOn(line.index, checked)
                }

                Note {
                    objectName: "saving"
                    text: line.row.saving
                    color: !line.row.on ? Theme.warning : line.row.spares ? Theme.text : Theme.dimText
                }
            }
        }
    }

    Note {
        text: "Switch one off, and the Frame card shows what it was worth. The draw distance, the memory budget and pixelation are in the Policy tab."
        Layout.fillWidth: true
    }
}
