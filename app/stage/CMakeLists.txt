viewfit_add_layer(stage
    Assets.cpp
    Composer.cpp
    Darkroom.cpp
    FigurePass.cpp
    FloorPass.cpp
    FrameLog.cpp
    FrameLoop.cpp
    FrameMeter.cpp
    Framing.cpp
    GpuFigure.cpp
    GpuStore.cpp
    Graphics.cpp
    OffscreenHost.cpp
    OffscreenWindow.cpp
    OverlayPass.cpp
    PixelAudit.cpp
    PixelPass.cpp
    Poses.cpp
    Primer.cpp
    ReadBack.cpp
    RenderWindow.cpp
    ReplayDriver.cpp
    Restager.cpp
    Rhi.cpp
    ShadowPass.cpp
    Sifter.cpp
    StageHost.cpp
    StagePass.cpp
    StageRenderer.cpp
    SunlitPass.cpp
    TextureUploader.cpp
    WindowDriver.cpp
    WorldPoses.cpp
)
target_link_libraries(viewfit_stage
    PUBLIC viewfit::plan viewfit::content Qt6::Quick Qt6::Quick3D Qt6::Concurrent
    PRIVATE Qt6::GuiPrivate Qt6::Quick3DPrivate Qt6::Quick3DRuntimeRenderPrivate)
target_precompile_headers(viewfit_stage PRIVATE <QFutureWatcher> <QQuickItem> <QQuickWindow> <QtConcurrentRun>)
if(NOT MSVC)
    set_source_files_properties(ReadBack.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -O3)
endif()
viewfit_list_files(qml *.qml qml/stage)
viewfit_add_qml(stage URI Viewfit.Stage DEPENDENCIES QtQuick QtQuick3D QML ${qml})

# Compiled here, for every graphics API, so that no shader source is translated at run time.
set(shaders "${PROJECT_SOURCE_DIR}/resources/shaders")
set(options PREFIX /viewfit/shaders BASE "${shaders}" GLSL "330,300es" HLSL 50 MSL 12 QUIET)
set(files caster.frag caster.vert coarse.frag coarse.vert figure.frag figure.vert floor.frag floor.vert loupe.frag
    nothing.frag nothing.vert overlay.frag overlay.vert picture.frag pixels.frag pixels.vert sunlit.frag sunlit.vert)
list(TRANSFORM files PREPEND "${shaders}/")
qt_add_shaders(viewfit_stage shaders ${options} FILES ${files})
qt_add_shaders(viewfit_stage item_shaders ${options} BATCHABLE FILES "${shaders}/picture.vert")

# Builds these pairs again with some macros defined, under names that start with `variant`.
function(viewfit_add_shader_variant variant defines)
    foreach(name IN LISTS ARGN)
        list(APPEND sources "${shaders}/${name}.frag" "${shaders}/${name}.vert")
        list(APPEND outputs ${variant}-${name}.frag.qsb ${variant}-${name}.vert.qsb)
    endforeach()
    string(MAKE_C_IDENTIFIER ${variant}_shaders resource)
    qt_add_shaders(viewfit_stage ${resource} ${options} DEFINES ${defines} FILES ${sources} OUTPUTS ${outputs})
endfunction()
viewfit_add_shader_variant(floor FLOOR overlay)
viewfit_add_shader_variant(full FULL caster figure overlay)
viewfit_add_shader_variant(deep DEEP coarse figure floor)
viewfit_add_shader_variant(deep-full "DEEP;FULL" figure)
