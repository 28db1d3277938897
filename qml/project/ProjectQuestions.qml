import QtQuick

// Asks what has to be asked before work is lost, when a model has moved, and after a crash.
Item {
    id: root

    required property ProjectModel project
    required property Commands commands
    readonly property bool shown: unsaved.visible || missing.visible || leftover.visible

    // Calls `proceed` at once, or once the user has said what to do with unsaved changes.
    function guard(proceed: var): void {
        unsaved.proceed = proceed;
        if (project.modified)
            unsaved.open();
        else
            proceed();
    }

    Question {
        id: unsaved

        property var proceed

        title: "Save your changes?"
        text: root.project.name === "" ? "The policy has changes that are in no project yet." : `${root.project.name} has unsaved changes.`
        closePolicy: Question.CloseOnEscape

        ActionButton {
            objectName: "discardChanges"
            text: "Don't save"
            onClicked: {
                unsaved.close();
                unsaved.proceed.call();
            }
        }

        ActionButton {
            objectName: "keepEditing"
            text: "Cancel"
            onClicked: unsaved.close()
        }

        ActionButton {
            objectName: "saveChanges"
            text: "Save"
            selected: true
            onClicked: {
                unsaved.close();
                root.commands.saveThen(unsaved.proceed);
            }
        }
    }

    Question {
        id: missing

        title: "Where is the model?"
        text: `The project's model is no longer at\n${root.project.missingModel}`
        visible: root.project.missingModel !== ""

        ActionButton {
            objectName: "abandonOpening"
            text: "Cancel"
            onClicked: root.project.abandonOpening()
        }

        ActionButton {
            objectName: "locateModel"
            text: "Locate…"
            selected: true
            onClicked: root.commands.locateModel.trigger()
        }
    }

    Question {
        id: leftover

        title: "Recover your work?"
        text: root.project.leftover
        visible: text !== "" && !missing.visible

        ActionButton {
            objectName: "discardLeftover"
            text: "Discard it"
            onClicked: root.project.discardLeftover()
        }

        ActionButton {
            objectName: "restoreLeftover"
            text: "Recover"
            selected: true
            onClicked: root.project.restoreLeftover()
        }
    }
}
