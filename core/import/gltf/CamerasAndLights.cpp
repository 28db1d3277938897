#include "import/gltf/CamerasAndLights.h"

#include <cmath>
#include <numbers>

namespace viewfit::gltf {

using namespace Qt::StringLiterals;

namespace {

Lens readLens(const Field &camera)
{
    const bool isPerspective = !camera["orthographic"].exists();
    const Field fields = camera[isPerspective ? "perspective" : "orthographic"];
    const Field extent = fields[isPerspective ? "yfov" : "ymag"];
    const float value = std::abs(extent.number(0));
    if (value < 1e-6F || (isPerspective && value > 3.14F))
        extent.refuse(isPerspective ? u"expected an angle between 0 and π"_s : u"expected a size above 0"_s);

    Lens lens{isPerspective, 2 * (isPerspective ? std::tan(value / 2) : value),
              fields["znear"].number(Lens{}.nearPlane)};
    if (isPerspective && lens.nearPlane <= 0)
        lens.nearPlane = Lens{}.nearPlane;
    if (const float farPlane = fields["zfar"].number(lens.nearPlane); farPlane > lens.nearPlane)
        lens.farPlane = farPlane;
    return lens;
}

Light readLight(const Field &field)
{
    constexpr float QuarterTurn = std::numbers::pi_v<float> / 2;
    const QString type = field["type"].string().toLower();
    const auto *kind = std::ranges::find_if(
        Light::KindNames, [&](const char *name) { return type == QLatin1StringView(name); });
    if (kind == Light::KindNames.end())
        field["type"].refuse(u"expected directional, point or spot"_s);
    const float outer =
        std::clamp(field["spot"]["outerConeAngle"].number(QuarterTurn / 2), 0.0F, QuarterTurn);
    return {
        .kind = static_cast<Light::Kind>(kind - Light::KindNames.begin()),
        .color = field["color"].vector({1, 1, 1}),
        .intensity = std::max(field["intensity"].number(1), 0.0F),
        .range = std::max(field["range"].number(0), 0.0F),
        .innerRadians = std::clamp(field["spot"]["innerConeAngle"].number(0), 0.0F, outer),
        .outerRadians = outer,
    };
}

} // namespace

void readCameraAndLight(const Document &document, const Field &field, std::size_t node, Model &model)
{
    const auto nameOf = [&](const Field &carried, const QString &unnamed) {
        const QString name = field["name"].string();
        return !name.isEmpty()                      ? name
               : carried["name"].string().isEmpty() ? unnamed
                                                    : carried["name"].string();
    };
    if (field["camera"].exists()) {
        const Field camera = field["camera"].lookUp(document["cameras"]);
        model.cameras.push_back(
            {nameOf(camera, u"camera %1"_s.arg(model.cameras.size() + 1)), node, readLens(camera)});
    }
    if (const Field index = field.extension("KHR_lights_punctual")["light"]; index.exists()) {
        const Field source = index.lookUp(document["extensions"]["KHR_lights_punctual"]["lights"]);
        Light &light = model.lights.emplace_back(readLight(source));
        light.name = nameOf(source, u"light %1"_s.arg(model.lights.size()));
        light.node = node;
    }
}

} // namespace viewfit::gltf
