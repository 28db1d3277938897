#pragma once

#include "scene/Scene.h"

// The forest's plants all stand on the origin.
namespace viewfit::plants {

enum MaterialIndex : std::uint8_t { Solid, Leafy };
std::vector<Material> materials();

Mesh spruce();
Mesh birch();
Mesh fern();

} // namespace viewfit::plants
