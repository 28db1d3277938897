#pragma once

#include "import/gltf/Accessor.h"

#include <memory>

namespace draco {
class Mesh;
}

namespace viewfit::gltf {

/// Decodes the geometry of a primitive that has KHR_draco_mesh_compression.
class DracoGeometry
{
public:
    DracoGeometry(Document &document, Field compression);

    /// Returns three indices for each triangle.
    std::vector<std::uint32_t> indices() const;
    /// Returns nothing if the attribute is not compressed. `accessor` says whether it is normalised.
    std::optional<Floats> attribute(const char *name, const Field &accessor) const;

private:
    Document &m_document;
    Field m_compression;
    std::shared_ptr<draco::Mesh> m_mesh;
};

} // namespace viewfit::gltf
