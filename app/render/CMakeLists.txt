viewfit_add_layer(render
    StageRenderer.cpp
    frame/FrameMeter.cpp
    frame/Framing.cpp
    frame/Poses.cpp
    frame/SectorStreamer.cpp
    frame/WorldPoses.cpp
    gpu/GpuModel.cpp
    gpu/GpuStore.cpp
    gpu/Graphics.cpp
    gpu/Primer.cpp
    gpu/ReadBack.cpp
    gpu/Rhi.cpp
    gpu/TextureUploader.cpp
    passes/FloorPass.cpp
    passes/MeshPass.cpp
    passes/OverlayPass.cpp
    passes/PixelPass.cpp
    passes/ShadowPass.cpp
    passes/Sifter.cpp
    passes/SunlitPass.cpp
)
target_link_libraries(viewfit_render
    PUBLIC viewfit::planner viewfit::scene Qt6::Quick Qt6::Quick3D Qt6::Concurrent
    PRIVATE Qt6::GuiPrivate Qt6::Quick3DPrivate Qt6::Quick3DRuntimeRenderPrivate)
target_precompile_headers(viewfit_render PRIVATE <QFutureWatcher> <QQuickItem> <QQuickWindow> <QtConcurrentRun>)
if(NOT MSVC)
    set_source_files_properties(gpu/ReadBack.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -O3)
endif()

# Compiles shaders of resources/shaders for every graphics API, so that none is translated at run time. Each
# is known by `prefix` and its file's name. Further arguments go to qt_add_shaders().
function(viewfit_add_shaders prefix files)
    foreach(file IN LISTS files)
        cmake_path(GET file FILENAME name)
        list(APPEND sources "${PROJECT_SOURCE_DIR}/resources/shaders/${file}")
        list(APPEND outputs ${prefix}${name}.qsb)
    endforeach()
    string(MAKE_C_IDENTIFIER ${prefix}${name} resource)
    qt_add_shaders(viewfit_render ${resource} PREFIX /viewfit/shaders GLSL "330,300es" HLSL 50 MSL 12 QUIET ${ARGN}
        FILES ${sources} OUTPUTS ${outputs})
endfunction()

set(caster shadow/caster.frag shadow/caster.vert)
set(coarse mesh/coarse.frag mesh/coarse.vert)
set(figure mesh/figure.frag mesh/figure.vert)
set(floor floor/floor.frag floor/floor.vert)
set(overlay overlay/overlay.frag overlay/overlay.vert)
set(others floor/sunlit.frag floor/sunlit.vert present/nothing.frag present/nothing.vert present/pixels.frag
    present/pixels.vert window/loupe.frag window/picture.frag)
viewfit_add_shaders("" "${caster};${coarse};${figure};${floor};${overlay};${others}")
viewfit_add_shaders("" window/picture.vert BATCHABLE)
viewfit_add_shaders(floor- "${overlay}" DEFINES FLOOR)
viewfit_add_shaders(full- "${caster};${figure};${overlay}" DEFINES FULL)
viewfit_add_shaders(deep- "${coarse};${figure};${floor}" DEFINES DEEP)
viewfit_add_shaders(deep-full- "${figure}" DEFINES DEEP FULL)
