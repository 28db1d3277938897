find_package(assimp REQUIRED)
find_package(draco REQUIRED)
find_package(libavif REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)
find_path(FREEIMAGE_INCLUDE_DIR FreeImage.h REQUIRED)
find_library(FREEIMAGE_LIBRARY freeimage REQUIRED)

viewfit_add_layer(import
    Avif.cpp
    ImageFile.cpp
    ImageSet.cpp
    ImportContext.cpp
    ReadModel.cpp
    ReadPanorama.cpp
    assimp/AssimpSurface.cpp
    assimp/BackToBack.cpp
    assimp/Clips.cpp
    assimp/Collada.cpp
    assimp/InputLimits.cpp
    assimp/Materials.cpp
    assimp/Meshes.cpp
    assimp/Nodes.cpp
    assimp/Reader.cpp
    fbx/Fbx.cpp
    fbx/FbxCameras.cpp
    fbx/FbxCurves.cpp
    fbx/FbxFile.cpp
    fbx/FbxGraph.cpp
    gltf/Accessor.cpp
    gltf/CamerasAndLights.cpp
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
    ktx2/Container.cpp
    ktx2/Encoding.cpp
    ktx2/Etc1s.cpp
    ktx2/Etc1sCodebooks.cpp
    ktx2/Etc1sSlice.cpp
    ktx2/Huffman.cpp
    ktx2/Ktx2File.cpp
    ktx2/Supercompression.cpp
    ktx2/Uastc.cpp
    ktx2/VkFormats.cpp
    plain/Mtl.cpp
    plain/Ply.cpp
    plain/PlyFile.cpp
    plain/Polygon.cpp
    plain/Stl.cpp
    plain/Surface.cpp
    plain/Words.cpp
)
target_link_libraries(viewfit_import
    PUBLIC viewfit::asset PRIVATE assimp::assimp avif draco::draco ZLIB::ZLIB zstd::libzstd "${FREEIMAGE_LIBRARY}")
target_include_directories(viewfit_import SYSTEM PRIVATE "${FREEIMAGE_INCLUDE_DIR}")
target_precompile_headers(viewfit_import REUSE_FROM viewfit_asset)
