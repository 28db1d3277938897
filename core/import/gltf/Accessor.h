#pragma once

#include "import/gltf/Document.h"

#include <QVector4D>

#include <cstdint>

namespace viewfit::gltf {

/// Holds a decoded accessor. Every value is finite.
struct Floats
{
    std::vector<float> values;
    std::size_t width = 1; ///< Each element has this many components.

    std::size_t size() const { return values.size() / width; }
    /// Components that the element lacks are 0, and the fourth 1.
    QVector4D vector(std::size_t index) const;
    /// Sets what is not a number to 0, and returns whether there was any. Exporters do write these, mostly
    /// for the normals of collapsed faces.
    bool makeFinite();
};

/// Reads the accessor that `reference` points to. It must have one of the given numbers of components.
Floats readFloats(Document &document, const Field &reference, std::initializer_list<std::size_t> widths);

std::vector<std::uint32_t> readIndices(Document &document, const Field &reference);

} // namespace viewfit::gltf
