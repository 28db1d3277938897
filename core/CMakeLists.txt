# What a game links: `plan` and, where nlohmann_json is found, `files`. Neither needs Qt.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

find_package(nlohmann_json 3.11 QUIET GLOBAL)
set(layers plan)
set(dependencies "")
if(nlohmann_json_FOUND OR VIEWFIT_BUILD_APP)
    list(APPEND layers files)
    set(dependencies "find_dependency(nlohmann_json 3.11)")
else()
    message(STATUS "Viewfit: nlohmann_json 3.11 was not found, so there is no viewfit::files")
endif()

set(headers "${CMAKE_INSTALL_INCLUDEDIR}/viewfit")
set(package "${CMAKE_INSTALL_LIBDIR}/cmake/viewfit")
foreach(layer IN LISTS layers)
    add_subdirectory(${layer})
    set_target_properties(viewfit_${layer} PROPERTIES EXPORT_NAME ${layer})
    install(TARGETS viewfit_${layer} EXPORT viewfit COMPONENT core INCLUDES DESTINATION "${headers}")
    install(DIRECTORY ${layer} DESTINATION "${headers}" COMPONENT core FILES_MATCHING PATTERN "*.h")
endforeach()

file(CONFIGURE OUTPUT viewfitConfig.cmake @ONLY CONTENT [[
include(CMakeFindDependencyMacro)
@dependencies@
include("${CMAKE_CURRENT_LIST_DIR}/viewfitTargets.cmake")
]])
write_basic_package_version_file(viewfitConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT viewfit FILE viewfitTargets.cmake NAMESPACE viewfit:: DESTINATION "${package}" COMPONENT core)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/viewfitConfig.cmake" "${CMAKE_CURRENT_BINARY_DIR}/viewfitConfigVersion.cmake"
    DESTINATION "${package}" COMPONENT core)
