#pragma once

#include "render/gpu/GpuStore.h"

namespace viewfit {

/// Lists the draws of a pass that needs only the shapes of triangles, and not their shading.
class ShapeDraws
{
public:
    /// Holds all that its pipelines differ in.
    struct State
    {
        int samples = 1;
        bool allFeatures = false; ///< The shapes morph or have holes.
        bool cullsBacks = false;
        bool wireframe = false;

        auto operator<=>(const State &) const = default;
    };

    using Wants = std::function<bool(const Material &)>;
    using Adjust = std::function<void(QRhiGraphicsPipeline &, const State &)>;

    /// It takes the pair of shaders with this name, in either variant.
    ShapeDraws(QByteArray shaders, Adjust adjust) : m_shaders(std::move(shaders)), m_adjust(std::move(adjust))
    {
    }

    /// `wanted.cullsBacks` applies to closed shells alone. Submeshes that follow one another share a draw.
    std::vector<DrawCall> list(const PassContext &context, const QRhiRenderTarget &target, GpuStore &store,
                               std::span<const DrawItem> items, const Wants &wants, State wanted);

private:
    QByteArray m_shaders;
    Adjust m_adjust;
    std::unique_ptr<QRhiShaderResourceBindings> m_plainBindings;
    std::map<State, std::unique_ptr<QRhiGraphicsPipeline>> m_pipelines;
};

} // namespace viewfit
