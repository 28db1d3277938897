import QtQuick
import QtQuick.Layouts

// Controls the faked screen, the camera's zoom, and the ways to look closer.
ScrollPane {
    id: root

    required property CameraControls view
    required property Commands commands
    required property ShotControls shots

    spacing: Theme.medium

    Check {
        objectName: "useMyScreen"
        text: "Use my screen"
        hint: "Follow the stage's real size, this display's pixel ratio and the touchpad's pinch"
        checked: root.view.useMyScreen
        onToggled: root.view.useMyScreen = checked
    }

    SliderField {
        objectName: "width"
        label: "Width"
        unit: "px"
        hint: "The canvas's width in CSS pixels. The handles on the stage drag it too."
        enabled: !root.view.useMyScreen
        value: root.view.cssWidth
        home: root.view.homeSize.width
        from: 160
        to: 5120
        decimals: 0
        logarithmic: true
        onEdited: value => root.view.cssWidth = value
    }

    SliderField {
        objectName: "height"
        label: "Height"
        unit: "px"
        hint: "The canvas's height in CSS pixels. The handles on the stage drag it too."
        enabled: !root.view.useMyScreen
        value: root.view.cssHeight
        home: root.view.homeSize.height
        from: 160
        to: 2880
        decimals: 0
        logarithmic: true
        onEdited: value => root.view.cssHeight = value
    }

    SliderField {
        objectName: "ratio"
        label: "Pixel ratio"
        unit: "×"
        hint: "The device's pixels per CSS pixel. The policy caps how many are drawn."
        enabled: !root.view.useMyScreen
        value: root.view.pixelRatio
        home: root.view.homeRatio
        from: 0.5
        to: 4
        onEdited: value => root.view.pixelRatio = value
    }

    SliderField {
        objectName: "pinch"
        label: "Pinch"
        unit: "×"
        hint: "Magnifies the canvas inside the device's frame, as a browser does"
        value: root.view.pinch
        home: 1
        from: 1
        to: root.view.maxPinch
        onEdited: value => root.view.pinch = value
    }

    SliderField {
        objectName: "zoom"
        label: "Zoom"
        unit: "×"
        hint: "The scene's own camera. The wheel over the stage zooms too."
        value: root.view.zoom
        home: root.view.homeZoom
        from: root.view.minZoom
        to: root.view.maxZoom
        logarithmic: true
        onEdited: value => root.view.zoom = value
    }

    Picker {
        objectName: "cameraPicker"
        label: "Camera"
        model: [entry("Orthographic", "one scale everywhere"), entry("Perspective", "the zoom moves in and out"), entry("Top-down", "orthographic, from above"), entry("Walk", "W, A, S and D move; Q and E climb")].concat(root.view.hasShots ? [entry("Scene's own", "its shot, or a view of all of it")] : [])
        chosen: root.view.camera
        popupWidth: 360
        Layout.fillWidth: true
        onActivated: index => root.view.camera = index
    }

    RowLayout {
        spacing: Theme.medium

        Picker {
            objectName: "overlay"
            label: "Overlay"
            model: [entry("None", ""), entry("Wireframe", "the LOD's triangles"), entry("Shadow texels", "a square each; lines every 8 or 64"), entry("Floor texels", "a square each; lines every 8 or 64")]
            chosen: root.view.overlay
            popupWidth: 360
            Layout.fillWidth: true
            onActivated: index => root.view.overlay = index
        }

        ActionButton {
            objectName: "showLoupe"
            iconName: "loupe"
            hint: "The loupe: point at the stage to see the buffer's own pixels"
            selected: root.commands.showsLoupe
            onClicked: root.commands.loupe.trigger()
        }
    }

    ShotSection {
        shots: root.shots
        commands: root.commands
    }

    Note {
        text: "A screen predicts pixels, never speed. The Load tab fakes a slow device."
        Layout.fillWidth: true
    }
}
