#pragma once

#include <unordered_map>

namespace viewfit {

struct Scene;

/// Says how large the longer side of a texture can appear.
struct TextureSpan
{
    float units = 0;         ///< It covers this many world units where its texels are largest.
    float canvasHeights = 0; ///< It covers this many heights of the canvas in the shot that sees it largest.
};

/// The key is a bitmap's identity. A texture that is not listed must keep every mip level.
using TextureSpans = std::unordered_map<const void *, TextureSpan>;

/// Call it on a worker, once the scene has its instances and its shots.
TextureSpans measureTextureSpans(const Scene &scene);

} // namespace viewfit
