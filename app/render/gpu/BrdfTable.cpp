#include "render/gpu/BrdfTable.h"

#include <QVector2D>
#include <QVector3D>

#include <cmath>
#include <numbers>

namespace viewfit {

namespace {

constexpr int Samples = 256;

/// Returns points that cover the unit square evenly.
QVector2D spreadPoint(int index)
{
    const auto place = static_cast<float>(index);
    return {(place + 0.5F) / Samples, std::fmod(place * std::numbers::phi_v<float>, 1.0F)};
}

QVector3D directionAt(float cosine, float turns)
{
    const float sine = std::sqrt(1 - cosine * cosine);
    const float angle = 2 * std::numbers::pi_v<float> * turns;
    return {sine * std::cos(angle), sine * std::sin(angle), cosine};
}

QVector2D ggxAlbedo(QVector3D toViewer, float alpha)
{
    const auto masking = [alpha](float cosine) {
        return std::sqrt(alpha * alpha + (1 - alpha * alpha) * cosine * cosine);
    };
    QVector2D sum;
    for (int i = 0; i < Samples; ++i) {
        const QVector2D point = spreadPoint(i);
        const QVector3D halfway =
            directionAt(std::sqrt((1 - point.x()) / (1 + (alpha * alpha - 1) * point.x())), point.y());
        const float toHalfway = QVector3D::dotProduct(toViewer, halfway);
        const float toLight = 2 * toHalfway * halfway.z() - toViewer.z();
        if (toLight <= 0)
            continue;
        const float visibility = 0.5F / (toLight * masking(toViewer.z()) + toViewer.z() * masking(toLight));
        const float fresnel = std::pow(1 - toHalfway, 5.0F);
        sum += 4 * visibility * toLight * toHalfway / halfway.z() * QVector2D(1 - fresnel, fresnel);
    }
    return sum / Samples;
}

/// This is the fit of Estevez and Kulla, which KHR_materials_sheen gives.
float sheenShadowing(float cosine, float alpha)
{
    const auto curve = [t = (1 - alpha) * (1 - alpha)](float x) {
        return std::lerp(21.5473F, 25.3245F, t)
                   / (1 + std::lerp(3.82987F, 3.32435F, t) * std::pow(x, std::lerp(0.19823F, 0.16801F, t)))
               + std::lerp(-1.97760F, -1.27393F, t) * x + std::lerp(-4.32054F, -4.85967F, t);
    };
    return std::exp(cosine < 0.5F ? curve(cosine) : 2 * curve(0.5F) - curve(1 - cosine));
}

float sheenAlbedo(QVector3D toViewer, float alpha)
{
    const float ofViewer = 1 + sheenShadowing(toViewer.z(), alpha);
    float sum = 0;
    for (int i = 0; i < Samples; ++i) {
        const QVector3D toLight = directionAt(spreadPoint(i).x(), spreadPoint(i).y());
        const float halfway = (toLight + toViewer).normalized().z();
        sum += (2 + 1 / alpha) * std::pow(std::max(1 - halfway * halfway, 0.0F), 0.5F / alpha)
               / ((ofViewer + sheenShadowing(toLight.z(), alpha)) * 4 * toViewer.z());
    }
    return std::min(sum / Samples, 1.0F);
}

} // namespace

const std::vector<qfloat16> &brdfTable()
{
    static const auto table = [] {
        std::vector<qfloat16> texels;
        for (int y = 0; y < BrdfTableSide; ++y) {
            const QVector3D toViewer = directionAt((static_cast<float>(y) + 0.5F) / BrdfTableSide, 0);
            for (int x = 0; x < BrdfTableSide; ++x) {
                const float roughness = (static_cast<float>(x) + 0.5F) / BrdfTableSide;
                const QVector2D ggx = ggxAlbedo(toViewer, roughness * roughness);
                for (const float value :
                     {ggx.x(), ggx.y(), sheenAlbedo(toViewer, roughness * roughness), 1.0F})
                    texels.emplace_back(value);
            }
        }
        return texels;
    }();
    return table;
}

} // namespace viewfit
