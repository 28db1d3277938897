import QtQuick

// Shows a few of the drawing buffer's own pixels, each as a square.
ShaderEffect {
    required property Item source
    // This pixel lies in the middle.
    required property point pixel
    required property color ground
    property real across: 21
    readonly property real flipped: GraphicsInfo.api === GraphicsInfo.OpenGL ? 1 : 0

    fragmentShader: "qrc:/viewfit/shaders/loupe.frag.qsb"
}
