#pragma once

#include "render/passes/MeshPass.h"

namespace viewfit {

/// Draws all that is opaque once more, without tone mapping and with mip levels, for transmissive materials
/// to look through. It does nothing in a frame that shows none.
class GlassPass
{
public:
    /// `size` is that of the scene's target. Returns the number of its draws.
    int prepare(const PassContext &context, QSize size, MeshPass &meshes, GpuStore &store);
    /// Call it once the shadow is drawn, outside any pass.
    void draw(const PassContext &context) const;

private:
    std::unique_ptr<QRhiTexture> m_depth;
    std::optional<RenderTarget> m_target;
    std::optional<std::vector<DrawCall>> m_calls;
};

} // namespace viewfit
