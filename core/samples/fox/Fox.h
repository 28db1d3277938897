#pragma once

#include "asset/model/Model.h"

namespace viewfit {

/// Returns the built-in model: a fox in a travelling cape, with the clips "idle" and "walk". It is a model
/// like any that a file gives.
Model makeFox();

} // namespace viewfit
