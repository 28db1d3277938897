find_package(simdjson REQUIRED)

viewfit_add_layer(recording
    analysis/LeverPrices.cpp
    analysis/LoadFit.cpp
    analysis/Profile.cpp
    analysis/Summary.cpp
    analysis/Trace.cpp
    analysis/Verify.cpp
    analysis/WhatIf.cpp
    events/Recording.cpp
    events/RecordingReader.cpp
    events/RecordingWriter.cpp
    events/RunReplayer.cpp
    logs/LogTable.cpp
    logs/MangoHud.cpp
    logs/PresentMon.cpp
    logs/TimingLog.cpp
)
target_link_libraries(viewfit_recording PUBLIC viewfit::formats PRIVATE simdjson::simdjson)
