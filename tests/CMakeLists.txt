find_package(Qt6 6.10 REQUIRED COMPONENTS Network Test)
find_package(assimp REQUIRED)
find_package(draco REQUIRED)
find_package(libavif REQUIRED)
find_package(meshoptimizer REQUIRED)

set(CMAKE_AUTOMOC ON)
set_directory_properties(PROPERTIES COMPILE_DEFINITIONS QT_NO_CONTEXTLESS_CONNECT)
if(NOT MSVC)
    add_compile_options(-O0) # They spend their time in the code under test, and build far sooner.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>) # In a batch, GCC takes each file for a header.
endif()
add_custom_target(tests DEPENDS viewfit)

add_library(test_support STATIC EXCLUDE_FROM_ALL
    support/GltfSamples.cpp support/Levels.cpp support/Models.cpp support/Pictures.cpp support/VirtualDisplay.cpp)
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}" VIEWFIT="$<TARGET_FILE:viewfit>")
target_link_libraries(test_support PUBLIC viewfit::jobs Qt6::Test draco::draco meshoptimizer::meshoptimizer)
target_precompile_headers(test_support PRIVATE <QFuture> <QQuickItem> <QQuickWindow> <QTest>)

add_library(test_suite STATIC EXCLUDE_FROM_ALL support/Suite.cpp)
target_include_directories(test_suite PUBLIC .)
target_link_libraries(test_suite PUBLIC Qt6::Test)

# viewfit_add_tests(folder names… LINK targets… [PROGRAM name]) builds each folder/NameTest.cpp into one program,
# and adds the tests folder/Name.
function(viewfit_add_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" PROGRAM LINK)
    set(target test_${folder}${arg_PROGRAM})
    qt_add_executable(${target})
    set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON QT_QML_MODULE_NO_IMPORT_SCAN ON
        UNITY_BUILD ${VIEWFIT_UNITY_BUILD} UNITY_BUILD_BATCH_SIZE 0)
    target_link_libraries(${target} PRIVATE test_suite ${arg_LINK})
    if(test_support IN_LIST arg_LINK)
        target_precompile_headers(${target} REUSE_FROM test_support)
    endif()
    add_dependencies(tests ${target})
    foreach(name IN LISTS arg_UNPARSED_ARGUMENTS)
        target_sources(${target} PRIVATE ${folder}/${name}Test.cpp)
        add_test(NAME ${folder}/${name} COMMAND ${target} ${name})
    endforeach()
endfunction()

# Runs a test again on another driver. Most such runs are slow, and wait for `ctest -C all`.
function(viewfit_add_driver_run folder name driver environment)
    set(run ${folder}/${name}:${driver})
    if(NOT run MATCHES "^render/(Lighting|Reference):|^render/(Presentation|Streaming):opengl|^render/(Culling|Fidelity|Picture):lavapipe")
        set(only CONFIGURATIONS all)
    endif()
    add_test(NAME ${run} ${only} COMMAND test_${folder} ${name})
    set_tests_properties(${run} PROPERTIES ENVIRONMENT "${environment}" SKIP_RETURN_CODE 77)
endfunction()

# Runs tests under the Khronos validation layer, where it lies beside Qt, and fails them on any report.
function(viewfit_validate)
    set(layers "${QT6_INSTALL_PREFIX}/share/vulkan/explicit_layer.d")
    if(EXISTS "${layers}/VkLayer_khronos_validation.json")
        set_property(TEST ${ARGN} APPEND PROPERTY ENVIRONMENT
            "VK_ADD_LAYER_PATH=${layers}" VK_INSTANCE_LAYERS=VK_LAYER_KHRONOS_validation VK_LAYER_VALIDATE_SYNC=1)
        set_property(TEST ${ARGN} PROPERTY FAIL_REGULAR_EXPRESSION "vkDebug|Validation (Error|Warning)")
    endif()
endfunction()

viewfit_add_tests(planner Classic DeviceRules Explanation Governors Levers LoadModel Pacer Pins Planner Residency Run
    LINK viewfit::planner)
target_sources(test_planner PRIVATE support/Allocations.cpp)
viewfit_add_tests(formats LoadFile PolicyFile ProjectFile ScreensFile Stored Table LINK test_support)
viewfit_add_tests(qa BaselineComparer Flip Page LINK test_support)
viewfit_add_tests(recording PresentMon Recorder Recording LINK test_support)
viewfit_add_tests(asset BlockFormat DrawOrder MeshLod Shells LINK test_support)
viewfit_add_tests(import Fbx Foreign Gltf GltfExtensions Ktx2 ScanFormats SceneFormats Textures LINK test_support assimp::assimp)
viewfit_add_tests(scene Authored AuthoredLods Floor Framing Outdoors Scene World LINK test_support)
viewfit_add_tests(runtime FrameLoop PassSurvey LINK test_support)

set(picture_tests Culling Fidelity LargeScene Lighting Look Picture Presentation Reference Streaming Weather)
viewfit_add_tests(render LightGrid ${picture_tests} LINK test_support avif "${FREEIMAGE_LIBRARY}")
target_include_directories(test_render SYSTEM PRIVATE "${FREEIMAGE_INCLUDE_DIR}")

# The picture tests run again on OpenGL, and twice more taking the branches that a GPU takes: on the bundled renderer
# and on Chromium's.
file(GLOB lavapipe "${QT6_INSTALL_PREFIX}/share/vulkan/icd.d/lvp_icd*.json")
set(swiftshader /usr/lib/chromium/vk_swiftshader_icd.json)
foreach(name IN LISTS picture_tests)
    viewfit_add_driver_run(render ${name} opengl VIEWFIT_TEST_BACKEND=opengl)
    foreach(driver lavapipe swiftshader)
        viewfit_add_driver_run(render ${name} ${driver}-as-gpu
            "VIEWFIT_TREAT_AS_GPU=1;VIEWFIT_TEST_BACKEND=vulkan;VK_DRIVER_FILES=${${driver}}")
    endforeach()
    # The first of them also takes the workarounds that OpenGL and Direct3D need.
    set_property(TEST render/${name}:lavapipe-as-gpu APPEND PROPERTY ENVIRONMENT VIEWFIT_WORKAROUNDS=HalfFloatTarget,RepeatedPoints)
    viewfit_validate(render/${name} render/${name}:lavapipe-as-gpu)
endforeach()

set(window test_support viewfit::ui viewfit_uiplugin)
viewfit_add_tests(ui Controls FirstSteps FitPage Help LinkPage Outliner Pacing Project QaPage SceneTab Session Translation
    Window Workbench Worlds LINK ${window})
add_dependencies(test_ui viewfit_quick3d)
set_tests_properties(ui/LinkPage PROPERTIES ENVIRONMENT "QML_IMPORT_PATH=${PROJECT_BINARY_DIR}/sdk/quick3d/qml")
viewfit_add_driver_run(ui Pacing opengl VIEWFIT_TEST_BACKEND=opengl)
viewfit_add_driver_run(ui Window opengl VIEWFIT_TEST_BACKEND=opengl)
add_test(NAME ui/Pacing:lost-device COMMAND test_ui Pacing
    theStillQueueOutlivesALostDevice hiddenItDrawsNothingAndALostDeviceIsRebuilt)
add_test(NAME ui/Worlds:whole-frame-timer COMMAND test_ui Worlds thePassesShowWithHowTheyWereMeasured)
set_tests_properties(ui/Worlds:whole-frame-timer PROPERTIES ENVIRONMENT VIEWFIT_WORKAROUNDS=WholeFrameTimer)
add_test(NAME ui/Workbench:opengl COMMAND test_ui Workbench
    aComparisonShowsWhatTheCommandsDrawAndAPinChangesOneSide theLoupeShowsTheBuffersOwnPixels)
set_tests_properties(ui/Workbench:opengl PROPERTIES ENVIRONMENT VIEWFIT_TEST_BACKEND=opengl SKIP_RETURN_CODE 77)
foreach(scale 1.25 2)
    add_test(NAME ui/Window:scale-${scale}
        COMMAND test_ui Window showsTheOffscreenPicture nothingClipsOrOverlaps)
    set_tests_properties(ui/Window:scale-${scale} PROPERTIES ENVIRONMENT VIEWFIT_TEST_SCALE=${scale})
endforeach()
viewfit_validate(ui/Pacing ui/Session ui/Window ui/Workbench ui/Worlds)
# The window answers to real frame times, which a neighbour would stretch.
get_directory_property(window_tests TESTS)
list(FILTER window_tests INCLUDE REGEX ^ui/)
set_tests_properties(${window_tests} PROPERTIES RUN_SERIAL ON)

set(command_tests Commands Effects Export Fit Manual ModelQa Qa Scenes)
if(LINUX)
    list(APPEND command_tests Outputs RunScript)
endif()
viewfit_add_tests(cli ${command_tests} LINK test_support Qt6::Network)
add_test(NAME cli/Embedding COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}"
    "-DWORK=${CMAKE_CURRENT_BINARY_DIR}/embedding" "-DCOMPILER=${CMAKE_CXX_COMPILER}" "-DJSON=${nlohmann_json_DIR}"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/cli/Embedding.cmake")

viewfit_add_tests(link Link LINK test_support viewfit::api)
viewfit_add_tests(sdk CApi Quick3D LINK test_support viewfit::api)
target_sources(test_sdk PRIVATE support/Allocations.cpp)
add_dependencies(test_sdk viewfit_quick3d)
viewfit_add_tests(sdk Vectors PROGRAM _shared LINK viewfit::c viewfit::formats)
set_tests_properties(sdk/Vectors PROPERTIES FIXTURES_SETUP vectors)
set_tests_properties(sdk/Quick3D PROPERTIES RUN_SERIAL ON ENVIRONMENT "QML_IMPORT_PATH=${PROJECT_BINARY_DIR}/sdk/quick3d/qml")

# The web package has a toolchain of its own, which ./run installs when one of these is first run.
if(LINUX AND DEFINED ENV{VIEWFIT_WEB_PREFIX})
    add_test(NAME web/Tarball COMMAND "${PROJECT_SOURCE_DIR}/run" package-web "${CMAKE_CURRENT_BINARY_DIR}")
    set_tests_properties(web/Tarball PROPERTIES FIXTURES_SETUP tarball)
    foreach(name link package three vectors)
        add_test(NAME web/${name} COMMAND "$ENV{VIEWFIT_WEB_PREFIX}/bin/node" "${PROJECT_SOURCE_DIR}/sdk/web/test/${name}.test.js")
        set_tests_properties(web/${name} PROPERTIES FIXTURES_REQUIRED "tarball;vectors" SKIP_RETURN_CODE 77 TIMEOUT 600
            ENVIRONMENT "VIEWFIT=$<TARGET_FILE:viewfit>;VIEWFIT_TARBALL=viewfit-${PROJECT_VERSION}.tgz"
            ENVIRONMENT_MODIFICATION "PATH=path_list_prepend:$ENV{VIEWFIT_WEB_PREFIX}/bin")
    endforeach()
    set_property(TEST ui/LinkPage PROPERTY FIXTURES_REQUIRED tarball)
    set_property(TEST ui/LinkPage PROPERTY ENVIRONMENT_MODIFICATION "PATH=path_list_prepend:$ENV{VIEWFIT_WEB_PREFIX}/bin"
        "VIEWFIT_TARBALL=set:viewfit-${PROJECT_VERSION}.tgz")
endif()

# They print figures or take minutes, so ctest does not run them. The linters compile them.
add_custom_target(benchmarks)
foreach(name Fit Frame Governors Open Record Scene Soak Step Window World)
    add_executable(bench_${name} EXCLUDE_FROM_ALL bench/${name}Bench.cpp)
    target_link_libraries(bench_${name} PRIVATE test_support)
    target_precompile_headers(bench_${name} REUSE_FROM test_support)
    add_dependencies(benchmarks bench_${name})
    set_target_properties(bench_${name} PROPERTIES AUTOMOC OFF)
endforeach()
foreach(name Record Soak Window)
    target_link_libraries(bench_${name} PRIVATE ${window})
endforeach()
target_link_libraries(bench_Soak PRIVATE Qt6::GuiPrivate)
target_sources(bench_Step PRIVATE support/Allocations.cpp)
target_sources(bench_Frame PRIVATE bench/Stock.cpp)

add_executable(fuzz_Seeds EXCLUDE_FROM_ALL fuzz/Seeds.cpp)
target_link_libraries(fuzz_Seeds PRIVATE test_support viewfit::api)
target_precompile_headers(fuzz_Seeds REUSE_FROM test_support)
if(VIEWFIT_FUZZ)
    add_executable(fuzz_gltf fuzz/GltfFuzzer.cpp fuzz/Mutator.cpp)
    target_link_libraries(fuzz_gltf PRIVATE viewfit::import -fsanitize=fuzzer)
    add_executable(fuzz_ktx2 fuzz/Ktx2Fuzzer.cpp)
    target_link_libraries(fuzz_ktx2 PRIVATE viewfit::import -fsanitize=fuzzer)
    add_executable(fuzz_recording fuzz/RecordingFuzzer.cpp fuzz/Mutator.cpp)
    target_include_directories(fuzz_recording PRIVATE .)
    target_link_libraries(fuzz_recording PRIVATE viewfit::recording Qt6::Core -fsanitize=fuzzer)
    add_executable(fuzz_link fuzz/LinkFuzzer.cpp fuzz/Mutator.cpp)
    target_include_directories(fuzz_link PRIVATE .)
    target_link_libraries(fuzz_link PRIVATE viewfit::link Qt6::Core -fsanitize=fuzzer)
endif()

add_executable(make_manual EXCLUDE_FROM_ALL manual/MakeManual.cpp)
target_link_libraries(make_manual PRIVATE ${window})
target_precompile_headers(make_manual REUSE_FROM test_support)
add_dependencies(make_manual viewfit)

# The tests that keep workers busy, for `./run sanitize thread`.
add_custom_target(worker_tests DEPENDS viewfit)
foreach(path qa/Flip scene/World recording/Recording render/Culling runtime/FrameLoop render/LargeScene cli/Qa ui/SceneTab
        ui/Session ui/Workbench)
    cmake_path(GET path PARENT_PATH folder)
    add_dependencies(worker_tests test_${folder})
    set_tests_properties(${path} PROPERTIES LABELS workers)
endforeach()
if(VIEWFIT_THREAD_SANITIZER)
    add_library(handovers OBJECT sanitize/Handovers.cpp)
    target_link_libraries(handovers PRIVATE Qt6::Quick)
    target_link_libraries(viewfit PRIVATE handovers)
    target_link_libraries(test_support INTERFACE $<TARGET_OBJECTS:handovers>)
endif()
