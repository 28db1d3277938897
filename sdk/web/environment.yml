# What ./run needs besides to build and test the web package. The inspector never needs it.
name: viewfit-web
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=4.0.9
  - nodejs=22
  - nlohmann_json=3.12.0
  - cmake>=3.28
  - ninja
