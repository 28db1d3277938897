viewfit_add_layer(jobs
    compare/Comparison.cpp
    compare/Pops.cpp
    export/Film.cpp
    export/SummaryPage.cpp
    export/VideoEncoder.cpp
    files/FileKinds.cpp
    files/Projects.cpp
    files/UserFiles.cpp
    fit/CostEstimator.cpp
    fit/FitLevers.cpp
    fit/FitText.cpp
    fit/Fitter.cpp
    fit/LossModel.cpp
    link/Calibrator.cpp
    link/GameConnection.cpp
    link/LinkHub.cpp
    link/LinkServer.cpp
    link/LinkedGame.cpp
    qa/GameSubject.cpp
    qa/MeasureModel.cpp
    qa/QaRun.cpp
    qa/QaSubject.cpp
    qa/SceneSubject.cpp
    qa/Setup.cpp
    recording/Embedding.cpp
    recording/ImportLog.cpp
    recording/LoopRecorder.cpp
    recording/RecordedScenes.cpp
    recording/Recorder.cpp
    recording/RecordingFile.cpp
    scene/Benchmark.cpp
    scene/OpenScene.cpp
    scene/SceneCosts.cpp
    scene/SceneFiles.cpp
    scene/Viewpoints.cpp
)
target_link_libraries(viewfit_jobs
    PUBLIC viewfit::runtime viewfit_runtimeplugin viewfit::import viewfit::samples viewfit::qa viewfit::link
    Qt6::WebSockets)
set_target_properties(viewfit_jobs PROPERTIES AUTOMOC ON)
target_precompile_headers(viewfit_jobs PRIVATE <QFutureWatcher> <QQuickItem> <QQuickWindow> <QtConcurrentRun>
    <nlohmann/json.hpp>)

viewfit_list_files(loads *.json resources/loads)
qt_add_resources(viewfit_jobs loads PREFIX /viewfit BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${loads}
    "${PROJECT_SOURCE_DIR}/resources/summary.css")
