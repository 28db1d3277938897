import QtQuick
import QtQuick.Dialogs

// This is the window's one file dialog. `then` is called with the URL that is chosen.
FileDialog {
    required property Inspector inspector
    property var then

    function ask(heading: string, filters: list<string>, callback: var): void {
        title = heading;
        nameFilters = filters.concat("All files (*)");
        then = callback;
        open();
    }

    function askToOpen(heading: string, filters: list<string>, callback: var): void {
        fileMode = FileDialog.OpenFile;
        defaultSuffix = "";
        ask(heading, filters, callback);
    }

    // What follows the first dot of the name that it suggests is added to one typed without any.
    function askToSave(heading: string, filters: list<string>, name: string, callback: var): void {
        fileMode = FileDialog.SaveFile;
        defaultSuffix = name.slice(name.indexOf(".") + 1);
        selectedFile = `${inspector.project.folder}/${encodeURIComponent(name)}`;
        ask(heading, filters, callback);
        inspector.showSuggestedName(parentWindow, name);
    }

    objectName: "fileDialog"
    // Qt's own dialog puts the folder before whatever is typed, even a whole path.
    onAccepted: then.call(null, Qt.url(String(selectedFile).replace(/^file:\/\/\/.*\/\//, "file:///")))
}
