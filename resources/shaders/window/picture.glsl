// The properties of the ShaderEffect in StagePicture.qml.
layout(std140, binding = 0) uniform Picture {
    mat4 qt_Matrix;
    float qt_Opacity;
    float flipped;
    vec2 windowPixels;
    vec2 shownPixels;
    vec2 taps;
};
