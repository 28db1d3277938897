find_package(assimp REQUIRED)
find_package(draco REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(zstd REQUIRED)
find_path(FREEIMAGE_INCLUDE_DIR FreeImage.h REQUIRED)
find_library(FREEIMAGE_LIBRARY freeimage REQUIRED)

viewfit_add_layer(content
    Bitmap.cpp
    Camera.cpp
    Figure.cpp
    Floor.cpp
    Geometry.cpp
    ImageFile.cpp
    ImageSet.cpp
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
    SourceFiles.cpp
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
    foreign/AssimpSurface.cpp
    foreign/BackToBack.cpp
    foreign/Clips.cpp
    foreign/Collada.cpp
    foreign/Fbx.cpp
    foreign/FbxCurves.cpp
    foreign/FbxFile.cpp
    foreign/Materials.cpp
    foreign/Meshes.cpp
    foreign/Mtl.cpp
    foreign/Nodes.cpp
    foreign/Ply.cpp
    foreign/PlyFile.cpp
    foreign/Polygon.cpp
    foreign/Reader.cpp
    foreign/Stl.cpp
    foreign/Surface.cpp
    foreign/Vetting.cpp
    foreign/Words.cpp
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
    PRIVATE viewfit::io Qt6::Svg assimp::assimp draco::draco meshoptimizer::meshoptimizer zstd::libzstd
        "${FREEIMAGE_LIBRARY}")
target_include_directories(viewfit_content SYSTEM PRIVATE "${FREEIMAGE_INCLUDE_DIR}")
qt_add_resources(viewfit_content floor PREFIX /viewfit BASE "${PROJECT_SOURCE_DIR}/resources"
    FILES "${PROJECT_SOURCE_DIR}/resources/floor.svg")
target_precompile_headers(viewfit_content PRIVATE
    <QDir> <QImage> <QJsonValue> <QMatrix4x4> <QQuaternion> <QTimeZone> <algorithm> <functional> <map> <span>)
if(NOT MSVC)
    set_source_files_properties(Occlusion.cpp Receivers.cpp PROPERTIES
        SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS "-O3;-fno-trapping-math")
endif()
