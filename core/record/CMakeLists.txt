find_package(simdjson REQUIRED)

viewfit_add_layer(record
    LoadFit.cpp
    LogTable.cpp
    MangoHud.cpp
    PresentMon.cpp
    Profile.cpp
    Recording.cpp
    RecordingReader.cpp
    RecordingWriter.cpp
    Replica.cpp
    Summary.cpp
    TimingLog.cpp
    Trace.cpp
    Verify.cpp
    WhatIf.cpp
)
target_link_libraries(viewfit_record PUBLIC viewfit::files PRIVATE simdjson::simdjson)
