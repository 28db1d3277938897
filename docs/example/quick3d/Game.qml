import QtQuick
import QtQuick3D
import Viewfit

// A small Quick3D game under a policy. Run it with: qml -I PREFIX/lib/qml Game.qml
// To link it, add the address that Viewfit shows: Game.qml -- ws://…
Window {
    width: 640
    height: 400
    visible: true
    title: "A governed game"

    ViewGovernor {
        id: governor

        view: view3d
        policy: "policy.json"
        unitsPerMetre: 100
        link: Application.arguments.find(word => word.startsWith("ws://")) ?? ""
        shots: ["front", "above"]
    }

    View3D {
        id: view3d

        anchors.fill: parent

        PerspectiveCamera {
            position: governor.shot === "above" ? Qt.vector3d(0, 800, 0) : Qt.vector3d(0, 300, 500)
            eulerRotation.x: governor.shot === "above" ? -90 : -25
        }

        DirectionalLight {
            eulerRotation: Qt.vector3d(-55, 30, 0)
            castsShadow: true
            ambientColor: "#444444"
        }

        Model {
            source: "#Rectangle"
            eulerRotation.x: -90
            scale: Qt.vector3d(9, 9, 1)
            materials: PrincipledMaterial {}
        }

        Model {
            property real turn

            source: "#Cube"
            y: 120
            eulerRotation.y: governor.shot === "" ? turn : 30 // A shot holds still.
            materials: PrincipledMaterial {
                baseColor: "orange"
            }

            NumberAnimation on turn {
                to: 360
                duration: 8000
                loops: Animation.Infinite
            }
        }
    }

    Text {
        x: 8
        y: 8
        text: `${governor.granted.buffer.width} × ${governor.granted.buffer.height}, ${governor.granted.samples} samples of ${governor.wanted.samples} wanted, shadow ${governor.granted.shadowSide}`
    }
}
