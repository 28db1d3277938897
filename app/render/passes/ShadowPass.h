#pragma once

#include "render/passes/Sifter.h"

namespace viewfit {

class MeshPass;

/// Triangles of a batch that cast a shadow in one draw.
struct Caster
{
    QRhiShaderResourceBindings *bindings = nullptr; ///< Null unless they morph or have holes.
    std::uint32_t firstIndex = 0;
    std::uint32_t indexCount = 0;
    bool sealed = false; ///< So their backs can be culled.
    Copies copies;
};

/// Draws the casters' depth into a texture the size of the shadow window, and keeps it between redraws.
class ShadowPass
{
public:
    explicit ShadowPass(QRhi &rhi);

    QRhiTexture &map() const { return *m_map; }

    /// From the world to the map's texture coordinates and depth.
    static QMatrix4x4 lookUpMatrix(const QRhi &rhi, const ShadowWindow &window);

    /// Call once the context's updates are submitted, outside any pass.
    void draw(const PassContext &context, MeshPass &figures);

private:
    void redraw(const PassContext &context, MeshPass &figures);
    void sift(const PassContext &context, MeshPass &figures);

    QRhiGraphicsPipeline *pipelineFor(const PassContext &context, const Caster &caster);

    std::unique_ptr<QRhiTexture> m_map;
    std::unique_ptr<QRhiTextureRenderTarget> m_target;
    std::unique_ptr<QRhiRenderPassDescriptor> m_renderPass;
    /// For open casters, sealed ones, and those with bindings; then the same for deep frames.
    std::array<BoundPipeline, 6> m_pipelines;
    Sifter m_sifter;

    std::optional<std::int64_t> m_drawnFor; ///< The shadowFrame that the map answers.
    Seconds m_drawnTime{};
    int m_drawnSquare = 0;
};

} // namespace viewfit
