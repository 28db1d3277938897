# Everything that ./run needs to build, test and lint Viewfit.
# mesa-llvmpipe is left out on purpose: it would hide the machine's own OpenGL driver.
name: viewfit
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Libraries and the interface font
  - qt6-main=6.10.0
  - qt6-quick3d=6.10.0
  - meshoptimizer=1.0.1
  - draco=1.5.7
  - assimp=6.0.5
  - nlohmann_json=3.12.0
  - simdjson=4.6
  - xxhash=0.8
  - zstd=1.5
  - freeimage=3.18
  - libavif=1
  - zlib=1.3
  - font-ttf-ibm-plex-sans
  # The bundled software renderer
  - mesa-lavapipe=26.2.1
  # Run as a program, to export videos
  - ffmpeg=8
  # Toolchain
  - gxx=15
  - cmake>=3.28
  - ninja
  - nodejs=22 # for npm, which has the library that makes QR codes
  - libgl-devel
  - libegl-devel
  - libopengl-devel
  - libvulkan-headers
  # Tests and linters. clang-22 carries the compiler headers that clang-tidy reads.
  - xorg-xvfb-server
  - xdotool
  - vulkan-validation-layers=1.4.341
  - clang-tools=22.1
  - clang-22
