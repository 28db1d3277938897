#pragma once

#include <QFloat16>

#include <vector>

namespace viewfit {

constexpr int BrdfTableSide = 32;

/// Returns how much of an even light a surface reflects, as RGBA half floats. Roughness grows along x, and
/// the cosine of the view's angle along y. Red and green are GGX's shares for the reflectance head on and at
/// a grazing angle, and blue is that of sheen. It is worked out on first use.
const std::vector<qfloat16> &brdfTable();

} // namespace viewfit
