import QtQuick
import QtQuick3D

// This is the only View3D. Its buffer follows the frame that `pass` holds.
View3D {
    readonly property alias pass: extension

    // The picture is this item's texture, which hosts read or show at a size of their own.
    width: 1
    height: 1
    explicitTextureWidth: extension.bufferSize.width
    explicitTextureHeight: extension.bufferSize.height

    extensions: StageExtension {
        id: extension
    }

    // Each frame brings its own camera, but a view draws nothing without one.
    OrthographicCamera {}
}
