pragma ComponentBehavior: Bound

import QtQuick

ScrollPane {
    id: root

    required property FrameReadout panels
    // It is null for a recorded frame.
    readonly property FramePanels live: panels as FramePanels

    spacing: Theme.medium

    Repeater {
        model: root.panels.cards

        LeverCard {
            live: root.live !== null
            onRestartWanted: root.live.restartRun()
        }
    }
}
