viewfit_add_layer(jobs
    Benchmark.cpp
    Comparison.cpp
    OpenScene.cpp
    Pops.cpp
    Projects.cpp
    QaRun.cpp
    SaveWatcher.cpp
    Setup.cpp
    UserFiles.cpp
)
target_link_libraries(viewfit_jobs PUBLIC viewfit::stage viewfit_stageplugin viewfit::compare)
target_precompile_headers(viewfit_jobs REUSE_FROM viewfit_stage)

viewfit_list_files(loads *.json resources/loads)
qt_add_resources(viewfit_jobs loads PREFIX /viewfit BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${loads})
