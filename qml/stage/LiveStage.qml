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

    ShaderEffect {
        readonly property Item source: stage
        readonly property real flipped: GraphicsInfo.api === GraphicsInfo.OpenGL ? 1 : 0
        readonly property size windowPixels: driver.windowPixels
        readonly property size shownPixels: Qt.size(Math.max(1, Math.round(width * driver.pixelRatio)), Math.max(1, Math.round(height * driver.pixelRatio)))
        readonly property size taps: Qt.size(tapsFor(stage.pass.bufferSize.width / shownPixels.width), tapsFor(stage.pass.bufferSize.height / shownPixels.height))

        // A filtered tap covers up to two buffer pixels.
        function tapsFor(bufferPixels: real): int {
            return Math.min(4, Math.ceil(bufferPixels / 2));
        }

        objectName: "stagePicture"
        anchors.fill: parent
        blending: false
        vertexShader: "qrc:/viewfit/shaders/picture.vert.qsb"
        fragmentShader: "qrc:/viewfit/shaders/picture.frag.qsb"
    }
}
