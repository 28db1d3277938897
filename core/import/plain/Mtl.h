#pragma once

#include "import/plain/Surface.h"

namespace viewfit::foreign {

struct NamedSurface
{
    QByteArray name;
    Surface surface;
};

/// Returns the materials of a Wavefront library in UTF-8, in order. What is not drawn gets a warning.
std::vector<NamedSurface> readMtl(ImportContext &context, QByteArray text);

} // namespace viewfit::foreign
