import QtQuick

// A darkroom's stage. It must count as visible to be drawn, so lay something over it.
Loader {
    required property Darkroom darkroom

    active: darkroom.used
    onLoaded: darkroom.attach(item as Stage, (item as Stage).pass)

    sourceComponent: Stage {}
}
