import QtQuick
import QtQuick.Controls.Basic

// This sheet stands in the middle of the window, and waits for an answer.
Popup {
    anchors.centerIn: Overlay.overlay
    implicitWidth: 480
    padding: Theme.huge
    modal: true
    focus: true

    background: Sheet {}
}
