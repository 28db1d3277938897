pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts

// Takes the limits for the screen in use, and shows the policy that looks best within them.
Rectangle {
    id: root

    required property FitControls fit
    required property LoadControls load

    color: Theme.well

    // The stage lies below, and must not take the clicks.
    MouseArea {
        anchors.fill: parent
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        Strip {
            spacing: Theme.medium

            Limit {
                objectName: "triangles"
                label: "Triangles"
            }

            Limit {
                objectName: "drawCalls"
                label: "Draw calls"
            }

            Limit {
                objectName: "memoryMB"
                label: "Memory, MB"
            }

            Limit {
                objectName: "fps"
                label: "FPS under load"
                visible: root.load.modelled
            }

            ActionButton {
                objectName: "startFit"
                text: root.fit.running ? "Stop" : "Fit"
                selected: !root.fit.running && !root.fit.found
                Layout.alignment: Qt.AlignBottom
                onClicked: root.fit.running ? root.fit.cancel() : root.fit.start()
            }
        }

        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            ColumnLayout {
                anchors.centerIn: parent
                width: Math.min(parent.width - 2 * Theme.huge, 420)
                spacing: Theme.large
                visible: !root.fit.found

                Note {
                    text: root.fit.status
                    font: Theme.body
                    horizontalAlignment: Text.AlignHCenter
                    Layout.fillWidth: true
                }

                Meter {
                    value: root.fit.progress
                    visible: root.fit.running
                    Layout.fillWidth: true
                    Accessible.name: "Trying policies"
                }
            }

            PicturePair {
                objectName: "fitPictures"
                anchors.fill: parent
                visible: root.fit.found
                reference: root.fit.before
                test: root.fit.after
                map: ""
                referenceName: "Before"
                testName: "After"
                mode: "Wipe"
            }
        }

        FitResult {
            fit: root.fit
            visible: root.fit.found
            Layout.fillWidth: true
        }
    }

    component Limit: Field {
        id: limit

        required property string label

        text: root.fit.limits[objectName] ?? ""
        placeholderText: "any"
        implicitWidth: 60
        implicitHeight: Theme.controlHeight + topInset
        topInset: Theme.huge
        topPadding: topInset
        enabled: !root.fit.running
        Layout.fillWidth: true
        Accessible.name: label
        onTextEdited: root.fit.setLimit(objectName, text)
        onAccepted: root.fit.start()

        Note {
            width: limit.width
            text: limit.label
            wrapMode: Text.NoWrap
        }
    }
}
