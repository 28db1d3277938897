viewfit_add_layer(inspector
    Cards.cpp
    CaseRow.h
    ChildCommand.cpp
    CompareView.cpp
    ExportControls.cpp
    ForecastTable.cpp
    FrameCard.cpp
    FramePanels.cpp
    FrameReadout.cpp
    Inspector.cpp
    InspectorWindow.cpp
    LoadControls.cpp
    PacerControls.cpp
    PictureSaver.cpp
    PictureShelf.cpp
    PinControls.cpp
    PolicyEditor.cpp
    PopFinder.cpp
    Preferences.cpp
    ProbeRow.cpp
    ProjectModel.cpp
    QaControls.cpp
    QaReview.cpp
    RecordControls.cpp
    RecordingChart.cpp
    RecordingDocument.cpp
    Recovery.cpp
    ReplayPlayer.cpp
    ReplayView.cpp
    SavingControls.cpp
    SceneControls.cpp
    SceneModel.cpp
    ScreenLibrary.cpp
    Sessions.cpp
    Stills.cpp
    TimelineChart.cpp
    TimingChart.cpp
    TunableRow.cpp
    ViewModel.cpp
    WallView.cpp
    WhatIfControls.cpp
    Workspace.cpp
)
target_link_libraries(viewfit_inspector PUBLIC viewfit::jobs PRIVATE Qt6::QuickControls2)
target_precompile_headers(viewfit_inspector REUSE_FROM viewfit_jobs)

set_source_files_properties("${PROJECT_SOURCE_DIR}/qml/Theme.qml" PROPERTIES QT_QML_SINGLETON_TYPE ON)
viewfit_list_files(qml *.qml qml qml/controls qml/panels qml/qa qml/replay qml/workbench)
viewfit_add_qml(inspector URI Viewfit.Inspector DEPENDENCIES QtQuick Viewfit.Stage QML ${qml})

viewfit_list_files(icons *.svg resources/icons)
qt_add_resources(viewfit_inspector icons PREFIX /viewfit BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${icons})
