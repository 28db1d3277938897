find_package(nlohmann_json 3.11 REQUIRED)

viewfit_add_layer(files
    CsvReader.cpp
    Fields.cpp
    FramesCsv.cpp
    LoadFile.cpp
    PlanJson.cpp
    PolicyFile.cpp
    Printable.cpp
    Project.cpp
    ProjectFile.cpp
    ScreensFile.cpp
    Suggestion.cpp
    Table.cpp
    UserJson.cpp
)
target_link_libraries(viewfit_files PUBLIC viewfit::plan nlohmann_json::nlohmann_json)
