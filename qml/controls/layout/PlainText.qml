import QtQuick

// This text is never read as markup, since much of it comes from users' files.
Text {
    textFormat: Text.PlainText
    font: Theme.body
    color: Theme.text
    elide: wrapMode === Text.NoWrap ? Text.ElideRight : Text.ElideNone
    verticalAlignment: Text.AlignVCenter
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
