#pragma once

#include "render/gpu/Rhi.h"

namespace viewfit {

/// Lets lavapipe clear each tile of the next pass as it comes to draw it, while the tile is in the cache.
///
/// It begins a pass with the sample count of the last draw. If the pass's own first draw has another, it
/// first clears the whole target, and then has to fetch all of it back from memory. So this makes an empty
/// draw with the right count.
class Primer
{
public:
    /// Just before a pass into the context's target. It does nothing for any other renderer.
    void draw(const PassContext &context);

private:
    std::unique_ptr<QRhiRenderBuffer> m_pixel;
    std::unique_ptr<QRhiRenderPassDescriptor> m_renderPass;
    std::unique_ptr<QRhiTextureRenderTarget> m_target;
    BoundPipeline m_pipeline;
};

} // namespace viewfit
