import QtQuick

// Takes a typed number, with a point or a comma.
TextEntry {
    required property real number

    signal edited(number: real)

    value: `${Number(number.toFixed(4))}`
    implicitWidth: 64
    implicitHeight: Theme.controlHeight - Theme.small
    leftPadding: Theme.small
    rightPadding: Theme.small
    horizontalAlignment: Text.AlignRight
    onEntered: text => {
        const typed = parseFloat(text.replace(",", "."));
        if (Number.isFinite(typed))
            edited(typed);
    }
}
