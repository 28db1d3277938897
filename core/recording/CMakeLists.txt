# A game writes events and never reads them, so the writer stands alone.
viewfit_add_layer(events events/Digits.cpp events/FieldWriter.cpp events/RecordingWriter.cpp)
target_link_libraries(viewfit_events PUBLIC viewfit::formats)
if(NOT VIEWFIT_BUILD_APP)
    return()
endif()

find_package(simdjson REQUIRED)

viewfit_add_layer(recording
    analysis/LeverPrices.cpp
    analysis/LoadFit.cpp
    analysis/Profile.cpp
    analysis/Summary.cpp
    analysis/Trace.cpp
    analysis/Verify.cpp
    analysis/WhatIf.cpp
    events/EventReader.cpp
    events/Recording.cpp
    events/RecordingReader.cpp
    events/RunReplayer.cpp
    logs/LogTable.cpp
    logs/MangoHud.cpp
    logs/PresentMon.cpp
    logs/TimingLog.cpp
)
target_link_libraries(viewfit_recording PUBLIC viewfit::events PRIVATE simdjson::simdjson)
