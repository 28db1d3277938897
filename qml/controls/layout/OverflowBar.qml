import QtQuick.Controls.Basic

// This scroll bar stays in sight for as long as there is something to scroll.
ScrollBar {
    policy: size < 0.999 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
}
