import QtQuick
import QtQuick.Controls.Basic

// A sheet in the middle of the window, which waits for an answer.
Popup {
    anchors.centerIn: Overlay.overlay
    implicitWidth: 480
    padding: Theme.huge
    modal: true
    focus: true

    background: Sheet {}
}
