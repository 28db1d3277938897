#pragma once

#include "import/gltf/Draco.h"
#include "import/gltf/Materials.h"

namespace viewfit::gltf {

/// Reads meshes in time that follows their size, even where thousands of primitives index one accessor.
class MeshReader
{
public:
    MeshReader(Document &document, std::vector<UvSets> uvSets, Progress progress);

    /// A primitive with no material gets the index after the file's last.
    std::vector<Primitive> read(const Field &mesh);

private:
    struct Source
    {
        Field attributes;
        std::optional<DracoGeometry> compressed;
        std::size_t count = 0;           ///< The file gives it this many vertices.
        std::vector<std::uint32_t> used; ///< It draws only these of them.
    };

    Primitive readPrimitive(const Field &field);

    std::vector<std::uint32_t> renumber(std::span<std::uint32_t> indices, std::size_t count);
    void readVertices(const Source &source, Primitive &primitive);
    void readInfluences(const Source &source, std::span<Vertex> vertices);
    MorphTarget readTarget(const Source &source, const Field &target);

    /// Returns null if the primitive has no such attribute.
    std::shared_ptr<const Floats> attribute(const Source &source, const char *name,
                                            std::initializer_list<std::size_t> widths);
    std::shared_ptr<const Floats> accessor(const Field &reference, std::initializer_list<std::size_t> widths);

    Document &m_document;
    std::vector<UvSets> m_uvSets;
    Progress m_progress;
    std::size_t m_primitivesInFile = 0;
    std::size_t m_primitivesRead = 0;
    std::size_t m_shapes = 0;
    /// An entry is null after the first use: only an accessor that is used again is worth keeping.
    std::map<std::size_t, std::shared_ptr<const Floats>> m_accessors;
    std::vector<std::uint32_t> m_newNumbers; ///< They count from 1, and are all 0 between primitives.
};

} // namespace viewfit::gltf
