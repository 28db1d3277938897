import QtQuick

// The stage in a window: ticks a frame loop and shows its drawing buffer, stretched over this item.
Item {
    id: root

    required property FrameLoop loop
    // Of the display that the window is on.
    readonly property real pixelRatio: driver.pixelRatio
    // An item whose texture is the drawing buffer.
    readonly property Item buffer: stage
    readonly property size bufferSize: stage.pass.bufferSize

    Stage {
        id: stage

        anchors.centerIn: parent
    }

    WindowDriver {
        id: driver

        loop: root.loop
        pass: stage.pass
        stage: stage
    }

    StagePicture {
        objectName: "stagePicture"
        anchors.fill: parent
        host: driver
    }
}
