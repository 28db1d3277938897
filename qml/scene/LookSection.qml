import QtQuick
import QtQuick.Layouts

// Sets what surrounds the scene, and how its light becomes a picture.
Section {
    id: root

    required property LookControls look
    required property Commands commands
    readonly property bool hasEnvironment: look.environment !== ""

    title: "Look"

    RowLayout {
        spacing: Theme.small

        ActionButton {
            objectName: "environment"
            text: root.hasEnvironment ? root.look.environment : root.commands.openEnvironment.text
            hint: "An .hdr or .exr panorama that lights the scene"
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            onClicked: root.commands.openEnvironment.trigger()
        }

        ActionButton {
            objectName: "removeEnvironment"
            iconName: "close"
            hint: "Take the environment away"
            flat: true
            visible: root.hasEnvironment
            onClicked: root.look.openEnvironment("")
        }
    }

    SliderField {
        objectName: "environmentIntensity"
        label: "Its light"
        unit: "×"
        hint: "How brightly the environment lights the scene"
        value: root.look.intensity
        home: 1
        from: 0
        to: 4
        visible: root.hasEnvironment
        onEdited: value => root.look.intensity = value
    }

    Check {
        objectName: "showEnvironment"
        text: "Show it as the background"
        checked: root.look.showsEnvironment
        visible: root.hasEnvironment
        onToggled: root.look.showsEnvironment = checked
    }

    RowLayout {
        spacing: Theme.small
        visible: !root.look.showsEnvironment

        PlainText {
            text: "Background"
            Layout.fillWidth: true
        }

        Plate {
            implicitWidth: backdrop.height
            implicitHeight: backdrop.height
            color: root.look.backdrop
            border.color: Theme.strongLine
            border.width: 1
        }

        TextEntry {
            id: backdrop

            objectName: "background"
            value: root.look.backdrop
            implicitHeight: Theme.controlHeight - Theme.small
            Accessible.name: "The background's colour"
            onEntered: text => root.look.backdrop = text
        }
    }

    Picker {
        objectName: "toneMapping"
        label: "Tone mapping"
        model: [entry("Neutral", "keeps the materials' colours"), entry("ACES", "a film look, with more contrast"), entry("AgX", "soft, with whiter highlights"), entry("None", "bright light clips")]
        chosen: root.look.toneMapping
        Layout.fillWidth: true
        onActivated: index => root.look.toneMapping = index
    }

    SliderField {
        objectName: "exposure"
        label: "Exposure"
        unit: "×"
        hint: "A factor on all light, before the tone mapping"
        value: root.look.exposure
        home: 1
        from: 0.05
        to: 20
        logarithmic: true
        onEdited: value => root.look.exposure = value
    }

    Picker {
        objectName: "variantPicker"
        label: "Variant"
        model: root.look.variants
        chosen: root.look.variant
        visible: count > 1
        Layout.fillWidth: true
        onActivated: index => root.look.variant = index
    }
}
