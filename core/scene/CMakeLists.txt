viewfit_add_layer(scene
    Floor.cpp
    Renderable.cpp
    Scene.cpp
    staging/Authored.cpp
    staging/Crowd.cpp
    staging/Level.cpp
    staging/Names.cpp
    staging/RigMeshes.cpp
    staging/Shots.cpp
    staging/SpawnPoint.cpp
    staging/Staging.cpp
    staging/StaticBatcher.cpp
    streaming/LodSet.cpp
    streaming/Sector.cpp
    streaming/SectorView.cpp
    view/Camera.cpp
    view/Framing.cpp
    view/Picking.cpp
    view/ShadowWindow.cpp
    view/StagedShot.cpp
    view/TextureSpans.cpp
)
target_link_libraries(viewfit_scene PUBLIC viewfit::asset PRIVATE Qt6::Svg)
qt_add_resources(viewfit_scene floor PREFIX /viewfit BASE "${PROJECT_SOURCE_DIR}/resources"
    FILES "${PROJECT_SOURCE_DIR}/resources/floor.svg")
target_precompile_headers(viewfit_scene REUSE_FROM viewfit_asset)
