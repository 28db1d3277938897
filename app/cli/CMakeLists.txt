viewfit_add_layer(cli
    Arguments.cpp
    Command.cpp
    Linking.cpp
    Options.cpp
    Output.cpp
    QaOptions.cpp
    Recordings.cpp
    commands/Approve.cpp
    commands/Bench.cpp
    commands/Calibrate.cpp
    commands/Diff.cpp
    commands/Export.cpp
    commands/Fit.cpp
    commands/Forecast.cpp
    commands/Import.cpp
    commands/Info.cpp
    commands/Inspect.cpp
    commands/Link.cpp
    commands/ListGpus.cpp
    commands/ListScreens.cpp
    commands/Merge.cpp
    commands/Pops.cpp
    commands/Qa.cpp
    commands/Render.cpp
    commands/Replay.cpp
    commands/ShowPolicy.cpp
    commands/Simulate.cpp
)
target_link_libraries(viewfit_cli PUBLIC viewfit::jobs PRIVATE viewfit::ui viewfit_uiplugin)
target_precompile_headers(viewfit_cli REUSE_FROM viewfit_jobs)
set_target_properties(viewfit_cli PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_compile_definitions(viewfit_cli PRIVATE VIEWFIT_VERSION="${PROJECT_VERSION}")

qt_add_executable(viewfit main.cpp)
target_link_libraries(viewfit PRIVATE viewfit::cli)
set_target_properties(viewfit PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
