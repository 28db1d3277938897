# The QML module `Viewfit`, as one plugin with the planner inside. It takes nothing else of the inspector's.
include(GNUInstallDirs)
set(folder "${CMAKE_CURRENT_BINARY_DIR}/qml/Viewfit")
qt_add_qml_module(viewfit_quick3d URI Viewfit VERSION 1.0 PLUGIN_TARGET viewfit_quick3d SHARED DEPENDENCIES QtQuick
    OUTPUT_DIRECTORY "${folder}"
    SOURCES PropertyLoan.cpp PropertyLoan.h SceneSurvey.cpp ViewGovernor.cpp ViewGovernor.h ViewLevers.cpp ViewLevers.h
        ViewLink.cpp ViewLink.h WindowProbe.cpp)
viewfit_set_build_options(viewfit_quick3d)
set_target_properties(viewfit_quick3d PROPERTIES AUTOMOC ON CXX_VISIBILITY_PRESET hidden)
target_include_directories(viewfit_quick3d PRIVATE .)
target_link_libraries(viewfit_quick3d PRIVATE viewfit::api Qt6::GuiPrivate Qt6::Quick Qt6::Quick3D)
if(LINUX)
    target_link_options(viewfit_quick3d PRIVATE LINKER:--exclude-libs,ALL)
endif()

# The link's WebSocket is a module of its own, which only a game with a link loads.
qt_add_qml_module(viewfit_quick3d_link URI Viewfit.Link VERSION 1.0 PLUGIN_TARGET viewfit_quick3d_link SHARED
    OUTPUT_DIRECTORY "${folder}/Link" SOURCES link/LinkSocket.cpp link/LinkSocket.h)
viewfit_set_build_options(viewfit_quick3d_link)
set_target_properties(viewfit_quick3d_link PROPERTIES AUTOMOC ON CXX_VISIBILITY_PRESET hidden)
target_include_directories(viewfit_quick3d_link PRIVATE .. link)
target_link_libraries(viewfit_quick3d_link PRIVATE Qt6::Qml Qt6::WebSockets)
add_dependencies(viewfit_quick3d viewfit_quick3d_link)

set(destination "${CMAKE_INSTALL_LIBDIR}/qml/Viewfit")
install(TARGETS viewfit_quick3d DESTINATION "${destination}" COMPONENT quick3d)
install(FILES "${folder}/qmldir" "${folder}/viewfit_quick3d.qmltypes" DESTINATION "${destination}" COMPONENT quick3d)
install(TARGETS viewfit_quick3d_link DESTINATION "${destination}/Link" COMPONENT quick3d)
install(FILES "${folder}/Link/qmldir" DESTINATION "${destination}/Link" COMPONENT quick3d)
