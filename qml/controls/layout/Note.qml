import QtQuick

PlainText {
    font: Theme.note
    color: Theme.dimText
    wrapMode: Text.Wrap
}
