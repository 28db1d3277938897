#pragma once

#include "asset/model/Model.h"

namespace viewfit {

/// Holds a point that float would be too coarse for.
using FarPoint = std::array<double, 3>;

/// Brings a model that lies far from the origin, as a surveyed one does, close to it, before any rounding to
/// float can crush its shape. Returns where the new origin lies in the file; zero if the model stays put.
FarPoint recentre(Model &model);

} // namespace viewfit
