viewfit_add_layer(scene
    Floor.cpp
    Scene.cpp
    World.cpp
    staging/SpawnPoint.cpp
    staging/StaticBatcher.cpp
    view/Camera.cpp
    view/Receivers.cpp
    view/ShadowWindow.cpp
)
target_link_libraries(viewfit_scene PUBLIC viewfit::asset PRIVATE Qt6::Svg)
qt_add_resources(viewfit_scene floor PREFIX /viewfit BASE "${PROJECT_SOURCE_DIR}/resources"
    FILES "${PROJECT_SOURCE_DIR}/resources/floor.svg")
target_precompile_headers(viewfit_scene REUSE_FROM viewfit_asset)
