#pragma once

#include "scene/Scene.h"

namespace viewfit {

struct Hit
{
    const Instance *instance = nullptr;
    float distance = 0;
};

/// The coarsest LODs give a rough distance far sooner.
enum class Precision : std::uint8_t { Exact, Rough };

/// Returns the first triangle's instance that a ray meets, with the scene posed at this time. The ray passes
/// through the back of a single-sided surface, as the eye does.
std::optional<Hit> castRay(const Scene &scene, const Ray &ray, double seconds,
                           Precision precision = Precision::Exact);

/// Returns where an instance has the vertices of one of its LODs at a time, leaving morphs aside.
std::vector<QVector3D> posedPoints(const Instance &instance, const Mesh &mesh, double seconds);

} // namespace viewfit
