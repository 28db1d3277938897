pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts

// Shows what the policy comes to in this frame, on every screen, and along the zoom.
Page {
    id: root

    required property Inspector inspector
    required property Commands commands

    signal tuningWanted(key: string)

    header: Tabs {
        id: tabs

        Tab {
            objectName: "planTab"
            text: "Plan"
        }

        Tab {
            objectName: "forecastTab"
            text: "Forecast"
        }

        Tab {
            objectName: "popsTab"
            text: "Pops"
        }

        Tab {
            objectName: "savingsTab"
            text: "Savings"
        }

        Tab {
            id: outlinerTab

            objectName: "outlinerTab"
            text: "Outliner"
        }
    }

    Connections {
        function onPicked(): void {
            tabs.currentIndex = outlinerTab.TabBar.index;
        }

        target: root.inspector.cast
    }

    StackLayout {
        anchors.fill: parent
        currentIndex: tabs.currentIndex

        CardsPanel {
            panels: root.inspector.panels
        }

        Loader {
            active: StackLayout.isCurrentItem

            sourceComponent: ForecastPanel {
                forecast: root.inspector.forecast
                policy: root.inspector.policy
            }
        }

        PopsPanel {
            pops: root.inspector.pops
            onTuningWanted: key => root.tuningWanted(key)
        }

        Loader {
            active: StackLayout.isCurrentItem

            sourceComponent: SavingsPanel {
                savings: root.inspector.savings
            }
        }

        Loader {
            active: StackLayout.isCurrentItem

            sourceComponent: OutlinerPanel {
                inspector: root.inspector
                commands: root.commands
            }
        }
    }
}
