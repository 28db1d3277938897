#pragma once

#include "asset/texture/EnvironmentMap.h"
#include "import/ImportContext.h"

namespace viewfit {

/// Reads the context's file as a Radiance or OpenEXR picture. Throws a ModelError that names it.
Panorama readPanorama(ImportContext &context);

} // namespace viewfit
