#pragma once

#include "asset/model/Model.h"

namespace viewfit {

/// Moves the closed, outward-facing shells of each opaque, double-sided primitive into one of their own,
/// marked sealed. Exporters mark most materials double-sided, and such a shell's back faces can never be
/// seen.
void separateSealedShells(Model &model);

} // namespace viewfit
