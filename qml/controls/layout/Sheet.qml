import QtQuick

// Draws the ground of anything that floats over the window.
Rectangle {
    color: Theme.panel
    border.color: Theme.strongLine
    radius: Theme.radius
}
