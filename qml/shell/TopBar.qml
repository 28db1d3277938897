pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts

Rectangle {
    id: root

    required property Inspector inspector
    required property Commands commands
    readonly property SceneModel scene: inspector.scene
    readonly property SceneControls staging: inspector.staging
    // The pickers then keep their room. The View menu has the buttons that make way.
    readonly property bool narrow: width < 1240

    implicitHeight: Theme.controlHeight + 2 * Theme.medium
    color: Theme.panel

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.large
        anchors.rightMargin: Theme.large
        spacing: Theme.small

        Picker {
            objectName: "scenePicker"
            implicitWidth: 180
            Layout.fillWidth: true
            Layout.maximumWidth: implicitWidth
            label: "Scene"
            showsLabel: width > 140
            model: root.scene.choices
            chosen: root.scene.choice
            displayText: root.scene.title
            onActivated: index => root.commands.replaceScene(() => root.scene.choose(index))
        }

        ActionButton {
            objectName: "open"
            iconName: "open"
            hint: "Open a project, a screenshot, a recording, or a glTF, FBX, OBJ, STL, PLY or Collada model, or drop one on the window"
            onClicked: root.commands.open.trigger()
        }

        ScreenPicker {
            library: root.inspector.screens
            chosenId: root.inspector.view.screenId
            displayText: root.inspector.view.screenTitle
            Layout.leftMargin: Theme.large
            Layout.preferredWidth: 210
            Layout.maximumWidth: 210
            Layout.fillWidth: true
            onChosen: screenId => root.inspector.view.chooseScreen(screenId)
            onEditWanted: (screenId, own) => root.commands.screenEditWanted(screenId, own)
            onImportWanted: root.commands.importScreens.trigger()
            onExportWanted: root.commands.exportScreens.trigger()
        }

        ActionButton {
            objectName: "rotate"
            iconName: "rotate"
            hint: "Turn the screen"
            enabled: root.commands.rotate.enabled
            onClicked: root.commands.rotate.trigger()
        }

        ActionButton {
            objectName: "asScene"
            text: "Scene"
            hint: "At its real size, with its cast, lights and cameras"
            selected: root.staging.level
            enabled: !root.scene.empty && !root.staging.builtInWorld
            Layout.leftMargin: Theme.large
            onClicked: root.staging.level = true
        }

        ActionButton {
            objectName: "crowd"
            text: "Crowd"
            selected: !root.staging.closeUp && !root.staging.level
            enabled: !root.scene.empty && !root.staging.builtInWorld
            onClicked: root.staging.closeUp = false
        }

        ActionButton {
            objectName: "closeUp"
            text: "Close-up"
            hint: "One figure, fitted to the canvas, with every triangle"
            selected: root.staging.closeUp
            enabled: !root.scene.empty && !root.staging.builtInWorld
            onClicked: root.staging.closeUp = true
        }

        ActionButton {
            objectName: "play"
            iconName: root.scene.playing ? "pause" : "play"
            hint: root.commands.play.text
            visible: root.scene.animated
            Layout.leftMargin: Theme.large
            onClicked: root.commands.play.trigger()
        }

        Note {
            text: root.scene.summary
            wrapMode: Text.NoWrap
            Layout.leftMargin: Theme.medium
            opacity: truncated ? 0 : 1
            Layout.preferredWidth: 1
            Layout.fillWidth: true
        }

        ActionButton {
            objectName: "fit"
            text: "Whole"
            hint: "Scale the canvas to fit this window"
            selected: !root.commands.showsOneToOne
            visible: root.commands.single.checked && !root.narrow
            enabled: root.commands.fit.enabled
            onClicked: root.commands.fit.trigger()
        }

        ActionButton {
            objectName: "oneToOne"
            text: "1:1"
            hint: "One pixel of the native buffer to one of this display's"
            selected: root.commands.showsOneToOne
            visible: root.commands.single.checked && !root.narrow
            enabled: root.commands.oneToOne.enabled
            onClicked: root.commands.oneToOne.trigger()
        }

        ViewButton {
            objectName: "single"
            command: root.commands.single
            hint: "The live stage"
            Layout.leftMargin: Theme.large
        }

        ViewButton {
            objectName: "compare"
            command: root.commands.compare
            hint: "The planned picture against full quality, or against another policy"
        }

        ViewButton {
            objectName: "wall"
            command: root.commands.wall
            hint: "Several screens side by side"
        }

        ViewButton {
            objectName: "fitPolicy"
            command: root.commands.fitPolicy
            hint: "Find the policy that looks best within this screen's budget"
        }

        ActionButton {
            objectName: "qa"
            text: root.inspector.qa.running && !selected ? `QA ${Math.round(100 * root.inspector.qa.progress)}%` : "QA"
            hint: root.commands.qa.text
            selected: root.inspector.qa.shown
            onClicked: root.commands.qa.trigger()
        }

        ActionButton {
            readonly property LinkControls link: root.inspector.link

            objectName: "link"
            text: link.connectedCount > 0 ? `Link ${link.connectedCount}` : "Link"
            hint: `Link a game, to tune and measure it on its own device (F8). ${link.address.reach}.`
            selected: link.address.listening
            onClicked: root.commands.link.trigger()
        }

        RecordButton {
            objectName: "record"
            commands: root.commands.session
            terse: root.narrow
            Layout.leftMargin: Theme.medium
        }
    }

    Rule {
        anchors.bottom: parent.bottom
        width: parent.width
    }

    component ViewButton: ActionButton {
        required property Action command

        text: command.text
        selected: command.checked
        onClicked: command.trigger()
    }
}
