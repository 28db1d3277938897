import QtQuick

// A few of the drawing buffer's own pixels, each as a square.
ShaderEffect {
    required property Item source
    // The one in the middle.
    required property point pixel
    required property color ground
    property real across: 21
    readonly property real flipped: GraphicsInfo.api === GraphicsInfo.OpenGL ? 1 : 0

    fragmentShader: "qrc:/viewfit/shaders/loupe.frag.qsb"
}
