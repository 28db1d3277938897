find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_library(XXHASH_LIBRARY xxhash REQUIRED)

viewfit_add_layer(io
    Clocks.cpp
    Disk.cpp
    FileWriter.cpp
    FolderLock.cpp
    Png.cpp
    SaveWatcher.cpp
    StoredPath.cpp
    TemporaryFolder.cpp
    Termination.cpp
)
target_link_libraries(viewfit_io PUBLIC viewfit::formats Qt6::Gui PRIVATE "${XXHASH_LIBRARY}")
target_include_directories(viewfit_io SYSTEM PRIVATE "${XXHASH_INCLUDE_DIR}")
