pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts

// Chooses the governor, and the device whose timings it runs on.
ScrollPane {
    id: root

    required property LoadControls load
    required property FramePanels panels

    spacing: Theme.medium

    Picker {
        objectName: "governorPicker"
        label: "Governor"
        model: [entry("classic", "Lowers the density by tenths"), entry("predictive", "Lowers what helps, least visible first")]
        chosen: root.load.governor
        Layout.fillWidth: true
        onActivated: index => root.load.governor = index
    }

    Picker {
        objectName: "loadPicker"
        label: "Load"
        model: root.load.choices
        chosen: root.load.choice
        displayText: root.load.title
        popupWidth: 600
        Layout.fillWidth: true
        onActivated: index => root.load.choose(index)
    }

    Note {
        text: "Pick a modelled load to see what a slow device would show."
        visible: !root.load.modelled
        Layout.fillWidth: true
    }

    Note {
        objectName: "loadDescription"
        text: root.load.description
        color: Theme.text
        visible: text !== ""
        Layout.fillWidth: true
    }

    Note {
        text: `Timings are simulated, ${root.panels.loadSeconds} s in. They follow what the plan draws, so a larger screen is slower.`
        visible: root.load.modelled
        Layout.fillWidth: true
    }

    Picker {
        objectName: "vsyncPicker"
        label: "Vsync"
        model: [entry("strict", "A late frame waits a whole refresh"), entry("queued", "Slack carries over to the next frame")]
        chosen: root.load.vsync
        visible: root.load.modelled
        Layout.fillWidth: true
        onActivated: index => root.load.vsync = index
    }

    Picker {
        objectName: "timerPicker"
        label: "GPU timer"
        model: [entry("honest", "Reports the GPU's time"), entry("none", "Reports nothing"), entry("interval", "Only echoes the frame interval")]
        chosen: root.load.timer
        visible: root.load.modelled
        Layout.fillWidth: true
        onActivated: index => root.load.timer = index
    }

    LoadSlider {
        objectName: "msPerMegapixel"
        label: "Per megapixel"
        hint: "GPU time for each million pixels of the buffer"
        to: 60
    }

    LoadSlider {
        objectName: "fixedMs"
        label: "Fixed GPU"
        hint: "GPU time that no lever saves"
    }

    LoadSlider {
        objectName: "workMs"
        label: "Main thread"
        hint: "CPU time for each frame"
    }

    LoadSlider {
        objectName: "noise"
        label: "Noise"
        unit: "σ"
        hint: "How far the GPU time scatters, as a share of itself"
        to: 0.3
        decimals: 2
    }

    LoadSlider {
        objectName: "msPerMegasample"
        label: "Per megasample"
        hint: "GPU time for each million MSAA samples beyond a pixel's first"
        to: 20
    }

    LoadSlider {
        objectName: "msPerMillionTriangles"
        label: "Per 1M triangles"
        hint: "GPU time for each million triangles, in all passes"
        to: 500
    }

    LoadSlider {
        objectName: "msPerShadowMegatexel"
        label: "Per 1M texels"
        hint: "GPU time for each million texels of a shadow redraw"
        to: 100
    }

    LoadSlider {
        objectName: "workMsPerDraw"
        label: "Per draw"
        hint: "Main-thread time for each draw call"
        to: 5
        decimals: 2
    }

    LoadSlider {
        objectName: "refreshHz"
        label: "Display"
        unit: "Hz"
        hint: "The refresh rate, which is all that the governor is told"
        from: 30
        to: 240
        decimals: 0
    }

    LoadSlider {
        objectName: "capHz"
        label: "Hidden cap"
        unit: "Hz"
        hint: "A rate that the system holds frames to without saying so, as a battery saver does. 0 is none."
        to: 60
        decimals: 0
    }

    component LoadSlider: SliderField {
        unit: "ms"
        value: root.load.values[objectName] ?? 0
        home: root.load.homeValues[objectName] ?? 0
        from: 0
        to: 40
        decimals: 1
        visible: root.load.sliders
        onEdited: number => root.load.setValue(objectName, number)
    }
}
