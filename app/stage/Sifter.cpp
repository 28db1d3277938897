#include "stage/Sifter.h"

#include "stage/FrameMeter.h"

#include <numeric>

namespace viewfit {
namespace {

/// Past this, what remains of them could take more memory than the time is worth.
constexpr std::int64_t MostTriangles = 16'000'000;
constexpr int LeastCopiesPerWorker = 8;

bool pays(const PassContext &context, int copies)
{
    const StageFrame &frame = context.frame;
    return frame.cullsHidden && !frame.isDeep() && frame.pixelation.width == 0 && frame.mesh->patchwork
           && copies > 0 && isSoftware(context.rhi) && frame.mesh->triangles() * copies <= MostTriangles;
}

/// A dynamic buffer's memory for this frame, with room for `count`.
template <typename Item>
Item *mapped(const PassContext &context, std::unique_ptr<QRhiBuffer> &buffer, QRhiBuffer::UsageFlag usage,
             std::size_t count)
{
    const auto bytes = static_cast<quint32>(std::max<std::size_t>(count, 1) * sizeof(Item));
    if (!buffer || buffer->size() < bytes || buffer->size() / 8 > bytes)
        buffer = created(context.rhi.newBuffer(QRhiBuffer::Dynamic, usage, bytes + bytes / 2));
    return reinterpret_cast<Item *>(buffer->beginFullDynamicBufferUpdateForCurrentFrame());
}

} // namespace

std::int64_t Sifter::sift(const PassContext &context, const Occlusion::Viewpoint &viewpoint, int copies)
{
    const StageFrame &frame = context.frame;

    m_parts.clear();
    if (!pays(context, copies)) {
        m_strips.clear();
        m_remains.clear();
        m_mesh = {};
        return 0;
    }
    for (const Part &part : frame.mesh->parts) {
        if (Patchwork::takes(*frame.scene->figure, part))
            m_parts.push_back({part});
    }
    if (m_parts.empty())
        return 0;

    // Each worker takes an upright strip of the view, since what hides a copy mostly stands below it there.
    std::vector<int> order(static_cast<std::size_t>(copies));
    std::iota(order.begin(), order.end(), 0);
    std::vector<QVector3D> places;
    places.reserve(order.size());
    for (const int copy : order)
        places.push_back(viewpoint.view.map(frame.poses.bonesOf(copy).front().column(3)));
    std::ranges::sort(order, {}, [&](int copy) { return places[copy].x(); });

    const Milliseconds start = steadyTime();
    m_remains.resize(order.size());
    m_strips.resize(std::clamp(copies / LeastCopiesPerWorker, 1, m_workers.maxThreadCount()));
    inStrips([&](std::size_t strip, std::size_t first, std::size_t end) {
        const std::span own = std::span(order).subspan(first, end - first);
        std::ranges::sort(own, std::greater(), [&](int copy) { return places[copy].z(); });
        m_strips[strip].start(viewpoint);
        siftCopies(frame, m_strips[strip], own);
    });
    upload(context);
    context.report.sifting += steadyTime() - start;

    std::int64_t leftOut = 0;
    for (const SiftedPart &part : m_parts)
        leftOut += (std::int64_t{part.source.indexCount} * copies - part.indexCount) / 3;
    return leftOut;
}

void Sifter::siftCopies(const StageFrame &frame, Occlusion &occlusion, std::span<const int> copies)
{
    constexpr std::uint32_t Unused = ~0U;
    const Mesh &mesh = *frame.mesh;
    std::vector<std::uint8_t> shows(mesh.indices.size());
    std::vector<std::uint32_t> renumbered(mesh.vertices.size(), Unused);
    for (const int copy : copies) {
        for (const std::uint32_t firstIndex : occlusion.add(*mesh.patchwork, frame.poses.bonesOf(copy)))
            shows[firstIndex] = 1;

        auto &[vertices, indices, partEnds, firstVertex, firstIndices] = m_remains[copy];
        vertices.clear();
        indices.clear();
        partEnds.clear();
        for (const SiftedPart &part : m_parts) {
            const std::uint32_t end = part.source.firstIndex + part.source.indexCount;
            for (std::uint32_t first = part.source.firstIndex; first < end; first += 3) {
                if (std::exchange(shows[first], 0) == 0)
                    continue;
                for (const std::uint32_t vertex : std::span(mesh.indices).subspan(first, 3)) {
                    if (renumbered[vertex] == Unused) {
                        renumbered[vertex] = static_cast<std::uint32_t>(vertices.size());
                        vertices.push_back(vertex);
                    }
                    indices.push_back(renumbered[vertex]);
                }
            }
            partEnds.push_back(indices.size());
        }
        for (const std::uint32_t vertex : vertices)
            renumbered[vertex] = Unused;
    }
}

void Sifter::upload(const PassContext &context)
{
    std::uint32_t vertexCount = 0;
    for (Remains &remains : m_remains) {
        remains.firstVertex = vertexCount;
        remains.firstIndices.clear();
        vertexCount += static_cast<std::uint32_t>(remains.vertices.size());
    }
    std::uint32_t indexCount = 0;
    for (std::size_t i = 0; i < m_parts.size(); ++i) {
        m_parts[i].firstIndex = indexCount;
        for (Remains &remains : m_remains) {
            remains.firstIndices.push_back(indexCount);
            indexCount += static_cast<std::uint32_t>(remains.indicesOf(i).size());
        }
        m_parts[i].indexCount = indexCount - m_parts[i].firstIndex;
    }

    auto *vertices = mapped<Vertex>(context, m_mesh.vertices, QRhiBuffer::VertexBuffer, vertexCount);
    auto *indices = mapped<std::uint32_t>(context, m_mesh.indices, QRhiBuffer::IndexBuffer, indexCount);
    inStrips([&](std::size_t /*strip*/, std::size_t first, std::size_t end) {
        for (std::size_t copy = first; copy < end; ++copy)
            write(*context.frame.mesh, static_cast<std::uint32_t>(copy), vertices, indices);
    });
    m_mesh.vertices->endFullDynamicBufferUpdateForCurrentFrame();
    m_mesh.indices->endFullDynamicBufferUpdateForCurrentFrame();
}

void Sifter::write(const Mesh &mesh, std::uint32_t copy, Vertex *vertices, std::uint32_t *indices) const
{
    const Remains &remains = m_remains[copy];
    std::ranges::transform(remains.vertices, vertices + remains.firstVertex, [&](std::uint32_t source) {
        Vertex vertex = mesh.vertices[source];
        vertex.copy = copy;
        return vertex;
    });
    for (std::size_t part = 0; part < m_parts.size(); ++part)
        std::ranges::transform(remains.indicesOf(part), indices + remains.firstIndices[part],
                               [&](std::uint32_t index) { return remains.firstVertex + index; });
}

void Sifter::inStrips(const std::function<void(std::size_t, std::size_t, std::size_t)> &work)
{
    const std::size_t strips = m_strips.size();
    for (std::size_t i = 0; i < strips; ++i)
        m_workers.start(
            [&, i] { work(i, m_remains.size() * i / strips, m_remains.size() * (i + 1) / strips); });
    m_workers.waitForDone();
}

void Sifter::draw(QRhiCommandBuffer &commands, const Copies &copies, quint32 firstIndex,
                  quint32 indexCount) const
{
    const auto from = [this](quint32 index) {
        return std::ranges::lower_bound(m_parts, index, {},
                                        [](const SiftedPart &part) { return part.source.firstIndex; });
    };
    const std::span sifted(from(firstIndex), from(firstIndex + indexCount));
    if (sifted.empty()) {
        copies.draw(commands, firstIndex, indexCount);
        return;
    }
    m_mesh.bind(commands);
    commands.drawIndexed(sifted.back().firstIndex + sifted.back().indexCount - sifted.front().firstIndex, 1,
                         sifted.front().firstIndex);
}

} // namespace viewfit
