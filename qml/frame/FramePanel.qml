import QtQuick
import QtQuick.Layouts

// The Frame card shows the rate and what holds it, why frames were drawn, and what the backend granted.
ScrollPane {
    id: root

    required property FrameReadout panels
    // It is null for a recorded frame.
    readonly property FramePanels live: panels as FramePanels
    readonly property frameCard card: panels.frame

    objectName: "cardFrame"
    spacing: Theme.tiny

    RowLayout {
        spacing: Theme.medium
        Layout.topMargin: -Theme.small

        Heading {
            objectName: "title"
            text: root.card.title
            color: root.live?.picking ? Theme.accent : Theme.dimText
            Layout.fillWidth: true
        }

        SimulatedTag {
            visible: root.panels.simulated
        }

        MeasuredTag {
            visible: root.panels.ofGame
        }

        PlainText {
            objectName: "value"
            text: root.card.rate
            font: Theme.figure
        }
    }

    Note {
        objectName: "costs"
        text: `${root.card.costs}\n${root.card.limit}`
        color: Theme.text
        Layout.fillWidth: true
    }

    Note {
        objectName: "facts"
        text: [root.card.granted, root.card.counts, root.card.reasons].filter(line => line !== "").join("\n")
        Layout.fillWidth: true
        Layout.bottomMargin: -Theme.medium
    }
}
