viewfit_add_layer(commands
    Approve.cpp
    Arguments.cpp
    Bench.cpp
    Command.cpp
    Diff.cpp
    Export.cpp
    Forecast.cpp
    Import.cpp
    Info.cpp
    Inspect.cpp
    ListScreens.cpp
    Merge.cpp
    Options.cpp
    Output.cpp
    Pops.cpp
    Qa.cpp
    QaOptions.cpp
    Recordings.cpp
    Render.cpp
    Replay.cpp
    ShowPolicy.cpp
    Simulate.cpp
)
target_link_libraries(viewfit_commands PUBLIC viewfit::jobs PRIVATE viewfit::inspector viewfit_inspectorplugin)
target_precompile_headers(viewfit_commands REUSE_FROM viewfit_jobs)
target_compile_definitions(viewfit_commands PRIVATE VIEWFIT_VERSION="${PROJECT_VERSION}")

qt_add_executable(viewfit main.cpp)
target_link_libraries(viewfit PRIVATE viewfit::commands)
set_target_properties(viewfit PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
