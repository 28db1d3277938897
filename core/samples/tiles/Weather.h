#pragma once

#include "scene/World.h"

// Particles that follow from the time alone, so that any frame can be drawn again. Each prop is a cube of
// side 1 round the origin.
namespace viewfit::weather {

constexpr std::size_t MostPuffs = 144;
constexpr std::size_t MostDrops = 900;

/// From the chimneys nearest to `focus`.
void addSmoke(const Prop &puff, const Sectors &sectors, QVector3D focus, double seconds,
              std::vector<Placement> &copies);
/// Round `focus`. The drops keep their places in the world as that moves.
void addRain(const Prop &drop, QVector3D focus, double seconds, std::vector<Placement> &copies);

} // namespace viewfit::weather
