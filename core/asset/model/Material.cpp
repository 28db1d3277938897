#include "asset/model/Material.h"

#include <cmath>

namespace viewfit {

void Material::standInFor(Slot slot)
{
    if (slot == BaseColor) {
        baseColor *= QVector4D(0.5F, 0.5F, 0.5F, 1);
    } else if (slot == MetalRough) {
        metallic = 0;
        roughness = 0.6F;
        specular.reset();
    } else if (slot == Emissive) {
        emissive = {};
    }
}

QVector4D linearColor(QRgb srgb)
{
    static const auto decoded = [] {
        std::array<float, 256> table{};
        for (std::size_t i = 0; i < table.size(); ++i) {
            const float value = static_cast<float>(i) / 255;
            table[i] = value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
        }
        return table;
    }();
    return {decoded[(srgb >> 16U) & 255U], decoded[(srgb >> 8U) & 255U], decoded[srgb & 255U], 1};
}

} // namespace viewfit
