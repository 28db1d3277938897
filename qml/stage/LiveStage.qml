import QtQuick

// Ticks a frame loop in a window, and shows its drawing buffer stretched over this item.
Item {
    id: root

    required property FrameLoop loop
    // It is that of the display which the window is on.
    readonly property real pixelRatio: driver.pixelRatio
    // This item's texture is the drawing buffer.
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
