pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts

// Holds what the user sets, with a tab for each kind.
Page {
    id: root

    required property Inspector inspector
    required property Commands commands

    function showTunable(key: string): void {
        tabs.currentIndex = policyTab.TabBar.index;
        inspector.policy.changedOnly = false;
        inspector.policy.query = key;
    }

    header: Tabs {
        id: tabs

        Tab {
            objectName: "screenTab"
            text: "Screen"
        }

        Tab {
            objectName: "sceneTab"
            text: "Scene"
            warnings: root.inspector.scene.warnings.length
        }

        Tab {
            id: policyTab

            objectName: "policyTab"
            text: "Policy"
        }

        Tab {
            objectName: "loadTab"
            text: "Load"
        }

        Tab {
            objectName: "pacerTab"
            text: "Pacer"
        }
    }

    StackLayout {
        anchors.fill: parent
        currentIndex: tabs.currentIndex

        ScreenPanel {
            commands: root.commands
            shots: root.inspector.shots
            view: root.inspector.view
        }

        ScenePanel {
            scene: root.inspector.scene
            staging: root.inspector.staging
            look: root.inspector.look
            commands: root.commands
            view: root.inspector.view
        }

        PolicyPanel {
            editor: root.inspector.policy
            pins: root.inspector.pins
            commands: root.commands
        }

        LoadPanel {
            load: root.inspector.load
            panels: root.inspector.panels
        }

        PacerPanel {
            pacer: root.inspector.pacer
            panels: root.inspector.panels
        }
    }
}
