find_package(meshoptimizer REQUIRED GLOBAL)
find_package(zstd REQUIRED)

viewfit_add_layer(asset
    geometry/AnimatedBounds.cpp
    geometry/Geometry.cpp
    geometry/Mesh.cpp
    geometry/MeshLod.cpp
    geometry/Shells.cpp
    model/Material.cpp
    model/MeshMerger.cpp
    model/ModelAsset.cpp
    model/Poser.cpp
    model/Recentre.cpp
    model/SourceFiles.cpp
    texture/Bitmap.cpp
    texture/SurfaceColors.cpp
)
target_link_libraries(viewfit_asset PUBLIC viewfit::io meshoptimizer::meshoptimizer PRIVATE zstd::libzstd)
target_precompile_headers(viewfit_asset PRIVATE
    <QDir> <QImage> <QMatrix4x4> <QQuaternion> <QTimeZone> <algorithm> <functional> <map> <span>)
