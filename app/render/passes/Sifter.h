#pragma once

#include "asset/occlusion/Occlusion.h"
#include "render/gpu/Rhi.h"
#include "scene/view/Receivers.h"

#include <QThreadPool>

namespace viewfit {

/// Spares a software renderer the triangles of a mesh level that face away or are hidden, which are most of a
/// crowd's. Workers find those that may show, and one draw a part then holds every copy's, in the order that
/// instancing would have drawn them. A GPU draws them all in less time than that takes, and so gets them all.
class Sifter
{
public:
    /// Takes the first `copies` of the frame's poses. Returns how many of their triangles it left out.
    /// `limits` are as for Occlusion::start().
    std::int64_t sift(const PassContext &context, const Occlusion::Viewpoint &viewpoint, int copies,
                      std::span<const float> limits = {});
    /// Whether the last call took in every part of the mesh.
    bool tookAllOf(const Mesh &mesh) const
    {
        return !m_submeshes.empty() && m_submeshes.size() == mesh.submeshes.size();
    }
    /// Adds the triangles that remain, and the floor that shows between them.
    void gather(const PassContext &context, Receivers &receivers);
    /// With the pipeline set, draws those copies of whole parts: what remains of them if they were
    /// sifted, and otherwise instances.
    void draw(QRhiCommandBuffer &commands, const Copies &copies, quint32 firstIndex,
              quint32 indexCount) const;

private:
    /// What may show of one copy.
    struct Remains
    {
        std::vector<Occlusion::Triangle> triangles;
        std::vector<std::uint32_t> vertices;     ///< Of the mesh.
        std::vector<std::uint32_t> indices;      ///< Into those.
        std::vector<std::size_t> partEnds;       ///< In the indices, for each of m_parts.
        std::uint32_t firstVertex = 0;           ///< In the buffer.
        std::vector<std::uint32_t> firstIndices; ///< In the buffer, for each of m_parts.

        std::span<const std::uint32_t> indicesOf(std::size_t submesh) const
        {
            return std::span(indices)
                .first(partEnds[submesh])
                .subspan(submesh > 0 ? partEnds[submesh - 1] : 0);
        }
    };

    struct SiftedPart
    {
        Submesh source;
        quint32 firstIndex = 0;
        quint32 indexCount = 0;
    };

    /// Has a worker for each strip, and waits for them.
    void inStrips(const std::function<void(std::size_t strip)> &work);
    /// The same workers, each of which takes whichever copy is next.
    void forEachCopy(const std::function<void(std::size_t worker, std::uint32_t copy)> &work);
    template <typename Shape>
    bool isHidden(const Shape &shape) const;
    void index(const Mesh &mesh, Remains &remains, std::vector<std::uint32_t> &renumbered) const;
    void upload(const PassContext &context);
    void write(const Mesh &mesh, std::uint32_t copy, Vertex *vertices, std::uint32_t *indices) const;

    QThreadPool m_workers; ///< Its own, so that no frame waits behind a mesh level or a floor.
    std::vector<Occlusion> m_strips;

    std::vector<SiftedPart> m_submeshes;
    std::vector<Remains> m_remains; ///< By copy.
    GpuMesh m_mesh;
};

} // namespace viewfit
