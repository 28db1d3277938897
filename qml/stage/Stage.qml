import QtQuick
import QtQuick3D

// The only View3D. Its buffer, samples and camera follow the frame that `pass` holds.
View3D {
    readonly property alias pass: stagePass

    // The picture is this item's texture, which hosts read or show at a size of their own.
    width: 1
    height: 1
    explicitTextureWidth: stagePass.bufferSize.width
    explicitTextureHeight: stagePass.bufferSize.height

    environment: SceneEnvironment {
        antialiasingMode: stagePass.samples > 1 ? SceneEnvironment.MSAA : SceneEnvironment.NoAA
        antialiasingQuality: stagePass.samples > 4 ? SceneEnvironment.VeryHigh : stagePass.samples > 2 ? SceneEnvironment.High : SceneEnvironment.Medium
        backgroundMode: SceneEnvironment.Color
        clearColor: stagePass.backdrop
    }
    extensions: StageExtension {
        id: stagePass
    }

    // A perspective frame brings its own projection.
    OrthographicCamera {
        position: stagePass.cameraPosition
        rotation: stagePass.cameraRotation
        horizontalMagnification: stagePass.pixelsPerUnit.width
        verticalMagnification: stagePass.pixelsPerUnit.height
        clipNear: 1
        clipFar: stagePass.cameraDepth
    }
}
