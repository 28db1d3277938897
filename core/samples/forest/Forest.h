#pragma once

#include "asset/model/Figure.h"

namespace viewfit {

/// 20,000 tinted spruces, birches and ferns along a trail.
Figure makeForest();

} // namespace viewfit
