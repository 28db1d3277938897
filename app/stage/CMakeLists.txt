viewfit_add_layer(stage
    Assets.cpp
    Composer.cpp
    Darkroom.cpp
    FigurePass.cpp
    FloorPass.cpp
    FrameLog.cpp
    FrameLoop.cpp
    FrameMeter.cpp
    GpuFigure.cpp
    Graphics.cpp
    OffscreenHost.cpp
    OffscreenWindow.cpp
    OverlayPass.cpp
    PixelAudit.cpp
    Poses.cpp
    ReadBack.cpp
    ReplayDriver.cpp
    Restager.cpp
    Rhi.cpp
    ShadowPass.cpp
    Sifter.cpp
    StageHost.cpp
    StagePass.cpp
    StageRenderer.cpp
    SunlitPass.cpp
    WindowDriver.cpp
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
    overlay.frag overlay.vert picture.frag sunlit.frag sunlit.vert)
list(TRANSFORM files PREPEND "${shaders}/")
qt_add_shaders(viewfit_stage shaders ${options} FILES ${files})
qt_add_shaders(viewfit_stage item_shaders ${options} BATCHABLE FILES "${shaders}/picture.vert")
qt_add_shaders(viewfit_stage floor_shaders ${options} DEFINES FLOOR
    FILES "${shaders}/overlay.frag" "${shaders}/overlay.vert" OUTPUTS floor-overlay.frag.qsb floor-overlay.vert.qsb)
set(files caster.frag caster.vert figure.frag figure.vert overlay.frag overlay.vert)
list(TRANSFORM files REPLACE ".+" "full-\\0.qsb" OUTPUT_VARIABLE outputs)
list(TRANSFORM files PREPEND "${shaders}/")
qt_add_shaders(viewfit_stage full_shaders ${options} DEFINES FULL FILES ${files} OUTPUTS ${outputs})
