import QtQuick

// A still queue draws on this stage. It must count as visible to be drawn, so lay something over it.
Loader {
    required property StillQueue stillQueue

    active: stillQueue.used
    onLoaded: stillQueue.attach(item as Stage, (item as Stage).pass)

    sourceComponent: Stage {}
}
