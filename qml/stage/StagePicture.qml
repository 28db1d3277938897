import QtQuick

// Stretches a stage's drawing buffer over this item.
ShaderEffect {
    required property StageHost host
    readonly property Item source: host.stage
    readonly property real flipped: GraphicsInfo.api === GraphicsInfo.OpenGL ? 1 : 0
    readonly property size windowPixels: host.windowPixels
    readonly property size shownPixels: Qt.size(Math.max(1, Math.round(width * host.pixelRatio)), Math.max(1, Math.round(height * host.pixelRatio)))
    readonly property size taps: Qt.size(tapsFor(host.pass.bufferSize.width / shownPixels.width), tapsFor(host.pass.bufferSize.height / shownPixels.height))

    // A filtered tap covers up to two buffer pixels.
    function tapsFor(bufferPixels: real): int {
        return Math.min(4, Math.ceil(bufferPixels / 2));
    }

    blending: false
    vertexShader: "qrc:/viewfit/shaders/picture.vert.qsb"
    fragmentShader: "qrc:/viewfit/shaders/picture.frag.qsb"
}
