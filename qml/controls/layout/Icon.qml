import QtQuick
import QtQuick.Controls.impl

ColorImage {
    required property string name

    source: Theme.icon(name)
    sourceSize: Qt.size(Theme.iconSize, Theme.iconSize)
    color: Theme.dimText
}
