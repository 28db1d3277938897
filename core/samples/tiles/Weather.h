#pragma once

#include "scene/Scene.h"

// These particles follow from the time alone, so that any frame can be drawn again. Each renderable is a cube
// of side 1 round the origin.
namespace viewfit::weather {

constexpr std::size_t MostPuffs = 144;
constexpr std::size_t MostDrops = 900;

/// Adds smoke from the chimneys nearest to `focus`.
void addSmoke(const Renderable &puff, const Sectors &sectors, QVector3D focus, double seconds,
              std::vector<Instance> &instances);
/// Adds rain round `focus`. The drops keep their places in the world as that moves.
void addRain(const Renderable &drop, QVector3D focus, double seconds, std::vector<Instance> &instances);

} // namespace viewfit::weather
