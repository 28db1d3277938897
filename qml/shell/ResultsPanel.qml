pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts

// Shows what the policy comes to in this frame, on every screen, and along the zoom.
Page {
    id: root

    required property Inspector inspector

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
    }
}
