import QtQuick

// Stands beside the timings that a game has measured on its own device.
PlainText {
    objectName: "measured"
    text: "measured"
    font: Theme.note
    color: Theme.chartOther
}
