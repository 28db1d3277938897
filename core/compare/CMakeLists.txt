viewfit_add_layer(compare
    Approval.cpp
    Baseline.cpp
    Changes.cpp
    Flip.cpp
    FlipTile.cpp
    HtmlReport.cpp
    Judge.cpp
    JunitReport.cpp
    Merge.cpp
    ModelChanges.cpp
    ModelFacts.cpp
    Png.cpp
    Report.cpp
    ReportFolder.cpp
    Snapshot.cpp
)
target_link_libraries(viewfit_compare PUBLIC viewfit::io Qt6::Gui PRIVATE Qt6::Concurrent)
target_precompile_headers(viewfit_compare PRIVATE <QDir> <QImage> <format> <nlohmann/json.hpp>)
if(NOT MSVC)
    # These let its loops be vectorised, and change no result.
    set_source_files_properties(FlipTile.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
        COMPILE_OPTIONS "-O3;-fno-math-errno;-fno-trapping-math")
endif()

viewfit_list_files(page report.* resources/report)
qt_add_resources(viewfit_compare report PREFIX /viewfit BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${page})
