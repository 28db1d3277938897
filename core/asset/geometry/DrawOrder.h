#pragma once

#include <cstdint>
#include <span>

namespace viewfit {

/// Orders triangles for the GPU's vertex cache, in layers from the top down. `heights` has one for each
/// vertex. Cameras mostly look down, and along a falling ray the higher surface is the nearer. So a helmet is
/// drawn before the head in it, which then fails the depth test and is never shaded.
void orderTopDown(std::span<std::uint32_t> indices, std::span<const float> heights);

} // namespace viewfit
