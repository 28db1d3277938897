#pragma once

#include "qa/baseline/ModelFacts.h"

namespace viewfit {

/// Returns a sentence for each fact that differs by more than rounding, as in "clip Walk changed". The order
/// of things does not count, nor do the names of parts and textures.
std::vector<std::string> describeModelChanges(const ModelFacts &before, const ModelFacts &after);

/// Returns whether they have a part or a texture in common, as two saves of one model do.
bool areRelated(const ModelFacts &one, const ModelFacts &other);

} // namespace viewfit
