viewfit_add_layer(qa
    baseline/Approval.cpp
    baseline/Baseline.cpp
    baseline/BaselineComparer.cpp
    baseline/Changes.cpp
    baseline/ModelChanges.cpp
    baseline/ModelFacts.cpp
    baseline/Snapshot.cpp
    image/Flip.cpp
    image/FlipTile.cpp
    report/HtmlReport.cpp
    report/JunitReport.cpp
    report/MarkdownReport.cpp
    report/Merge.cpp
    report/Provenance.cpp
    report/Report.cpp
    report/ReportFolder.cpp
)
target_link_libraries(viewfit_qa PUBLIC viewfit::io Qt6::Gui PRIVATE Qt6::Concurrent)
target_precompile_headers(viewfit_qa PRIVATE <QDir> <QImage> <format> <nlohmann/json.hpp>)
if(NOT MSVC)
    # These let its loops be vectorised, and change no result.
    set_source_files_properties(image/FlipTile.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
        COMPILE_OPTIONS "-O3;-fno-math-errno;-fno-trapping-math")
endif()

viewfit_list_files(page report.* resources/report)
qt_add_resources(viewfit_qa report PREFIX /viewfit BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${page})
