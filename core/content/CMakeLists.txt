find_package(assimp REQUIRED)
find_package(draco REQUIRED)
find_package(meshoptimizer REQUIRED)

viewfit_add_layer(content
    Camera.cpp
    Figure.cpp
    Floor.cpp
    Geometry.cpp
    Intake.cpp
    Material.cpp
    Mesh.cpp
    MeshLevel.cpp
    MeshMerger.cpp
    Occlusion.cpp
    Patchwork.cpp
    Poser.cpp
    ReadModel.cpp
    Receivers.cpp
    Recentre.cpp
    Scene.cpp
    ShadowWindow.cpp
    Shells.cpp
    SurfaceColors.cpp
    Sweep.cpp
    builtin/Forest.cpp
    builtin/Fox.cpp
    builtin/FoxBody.cpp
    builtin/FoxClips.cpp
    builtin/FoxOutfit.cpp
    builtin/Plants.cpp
    builtin/Sculptor.cpp
    builtin/TileMap.cpp
    builtin/Tiles.cpp
    builtin/Voxels.cpp
    builtin/Weather.cpp
    foreign/Clips.cpp
    foreign/Materials.cpp
    foreign/Meshes.cpp
    foreign/Nodes.cpp
    foreign/Reader.cpp
    foreign/Vetting.cpp
    gltf/Accessor.cpp
    gltf/Clips.cpp
    gltf/Document.cpp
    gltf/Draco.cpp
    gltf/Extensions.cpp
    gltf/Field.cpp
    gltf/Materials.cpp
    gltf/Meshes.cpp
    gltf/Meshopt.cpp
    gltf/Modes.cpp
    gltf/Nodes.cpp
    gltf/Reader.cpp
    gltf/Textures.cpp
    world/Foothold.cpp
    world/Level.cpp
    world/World.cpp
)
target_link_libraries(viewfit_content
    PUBLIC Qt6::Gui
    PRIVATE Qt6::Svg assimp::assimp draco::draco meshoptimizer::meshoptimizer)
qt_add_resources(viewfit_content floor PREFIX /viewfit BASE "${PROJECT_SOURCE_DIR}/resources"
    FILES "${PROJECT_SOURCE_DIR}/resources/floor.svg")
target_precompile_headers(viewfit_content PRIVATE
    <QDir> <QImage> <QJsonValue> <QMatrix4x4> <QQuaternion> <QTimeZone> <algorithm> <functional> <map> <span>)
if(NOT MSVC)
    set_source_files_properties(Occlusion.cpp Receivers.cpp PROPERTIES
        SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS "-O3;-fno-trapping-math")
endif()
