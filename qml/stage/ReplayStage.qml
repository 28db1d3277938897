import QtQuick

// Shows recorded frames, stretched over this item.
Item {
    readonly property ReplayDriver driver: host

    Stage {
        id: stage

        anchors.centerIn: parent
    }

    ReplayDriver {
        id: host

        pass: stage.pass
        stage: stage
    }

    StagePicture {
        objectName: "replayPicture"
        anchors.fill: parent
        host: host
    }
}
