viewfit_add_layer(jobs
    Benchmark.cpp
    Comparison.cpp
    Embedding.cpp
    FileKinds.cpp
    Film.cpp
    ImportLog.cpp
    MeasureModel.cpp
    OpenScene.cpp
    Pops.cpp
    Projects.cpp
    QaRun.cpp
    RecordedScenes.cpp
    Recorder.cpp
    RecordingFile.cpp
    SaveWatcher.cpp
    Setup.cpp
    SummaryPage.cpp
    UserFiles.cpp
    VideoEncoder.cpp
)
target_link_libraries(viewfit_jobs PUBLIC viewfit::stage viewfit_stageplugin viewfit::compare viewfit::record)
set_target_properties(viewfit_jobs PROPERTIES AUTOMOC ON)
target_precompile_headers(viewfit_jobs PRIVATE <QFutureWatcher> <QQuickItem> <QQuickWindow> <QtConcurrentRun>
    <nlohmann/json.hpp>)

viewfit_list_files(loads *.json resources/loads)
qt_add_resources(viewfit_jobs loads PREFIX /viewfit BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${loads}
    "${PROJECT_SOURCE_DIR}/resources/summary.css")
