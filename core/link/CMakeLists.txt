# A game reads commands and never messages, so the commands stand alone.
viewfit_add_layer(commands protocol/Commands.cpp)
target_link_libraries(viewfit_commands PUBLIC viewfit::events)
if(NOT VIEWFIT_BUILD_APP)
    return()
endif()

find_package(simdjson REQUIRED)

viewfit_add_layer(link
    calibration/Calibration.cpp
    calibration/DeviceFit.cpp
    protocol/MessageReader.cpp
    protocol/Splicer.cpp
)
target_link_libraries(viewfit_link PUBLIC viewfit::commands viewfit::recording PRIVATE simdjson::simdjson)
