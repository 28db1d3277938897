#pragma once

#include "asset/model/NodeTrack.h"
#include "asset/texture/EnvironmentMap.h"
#include "formats/documents/SceneDescription.h"

namespace viewfit {

/// Puts one of a model's lights into the world. The model must outlive it.
struct PlacedLight
{
    const Light *light = nullptr;
    NodeTrack track;
};

/// Says what surrounds a scene and lights it, and how that light becomes a picture.
struct Environment
{
    enum class Fog : std::uint8_t { Never, UnderPerspective, Always };

    /// One frame is lit by at most this many lights besides the sun. lights.glsl has the same.
    static constexpr std::size_t MostLights = 256;
    /// Up to this many, a pixel tests each light's reach and asks no LightGrid. lights.glsl has the same.
    static constexpr std::size_t FewLights = 8;

    QRgb backdrop = 0x2b303a;    ///< The fog has this colour too.
    Fog fog = Fog::Always;       ///< The draw distance applies only with it.
    QVector3D sunColor{1, 1, 1}; ///< These two are linear factors on the studio's light.
    QVector3D skyColor{1, 1, 1};
    std::optional<QVector3D>
        toSun;             ///< If it is set, the studio's sun stands there and not where the view has it.
    float farSunlight = 1; ///< This much reaches the ground on average, beyond the shadow square.

    std::optional<PlacedLight> sun;  ///< It is the first directional light, and casts the shadow.
    std::vector<PlacedLight> lights; ///< These are the others.
    std::shared_ptr<const EnvironmentMap> map;
    float mapIntensity = 1;
    bool showsMap = false; ///< The map takes the backdrop's place.
    ToneMapping toneMapping = ToneMapping::Neutral;
    float exposure = 1;

    /// The studio stands in only where there is neither a light nor a map.
    bool isStudio() const { return !sun && lights.empty() && !map; }
    bool needsLightGrid() const { return lights.size() > FewLights; }
    bool castsShadow() const { return sun || isStudio(); }
    /// Counts what a game would keep for the map.
    std::int64_t deviceBytes() const
    {
        return map ? EnvironmentMap::cubeBytes()
                         + (showsMap ? static_cast<std::int64_t>(std::span(map->panorama).size_bytes()) : 0)
                   : 0;
    }

    void add(PlacedLight light)
    {
        if (!sun && light.light->kind == Light::Kind::Directional)
            sun = std::move(light);
        else
            lights.push_back(std::move(light));
    }
};

} // namespace viewfit
