find_package(meshoptimizer REQUIRED GLOBAL)
find_package(zstd REQUIRED)

viewfit_add_layer(asset
    blocks/Astc.cpp
    blocks/AstcEndpoints.cpp
    blocks/AstcIntegers.cpp
    blocks/Bc.cpp
    blocks/Bc7.cpp
    blocks/Etc2.cpp
    geometry/AnimatedBounds.cpp
    geometry/DrawOrder.cpp
    geometry/Folds.cpp
    geometry/Geometry.cpp
    geometry/Mesh.cpp
    geometry/MeshLod.cpp
    geometry/Shells.cpp
    geometry/SurfaceDistance.cpp
    model/AuthoredLods.cpp
    model/Material.cpp
    model/MeshMerger.cpp
    model/ModelAsset.cpp
    model/NodeTrack.cpp
    model/Poser.cpp
    model/Recentre.cpp
    model/Rigs.cpp
    model/SourceFiles.cpp
    texture/Bitmap.cpp
    texture/BlockFormat.cpp
    texture/EnvironmentMap.cpp
    texture/Irradiance.cpp
    texture/MipLevels.cpp
    texture/SurfaceColors.cpp
)
target_link_libraries(viewfit_asset PUBLIC viewfit::io meshoptimizer::meshoptimizer PRIVATE zstd::libzstd)
target_precompile_headers(viewfit_asset PRIVATE
    <QDir> <QImage> <QMatrix4x4> <QQuaternion> <QTimeZone> <algorithm> <functional> <map> <span>)
