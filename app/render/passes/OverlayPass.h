#pragma once

#include "render/passes/ShapeDraws.h"

namespace viewfit {

/// Lays a wireframe or a checker of texels over the finished picture. It allocates nothing until one is
/// wanted.
class OverlayPass
{
public:
    OverlayPass();

    std::vector<DrawCall> prepare(const PassContext &context, const QRhiRenderTarget &target,
                                  GpuStore &store);

private:
    ShapeDraws m_shapes;
};

} // namespace viewfit
