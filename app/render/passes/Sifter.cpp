#include "render/passes/Sifter.h"

#include "render/frame/FrameMeter.h"
#include "render/gpu/GuardBand.h"

#include <atomic>
#include <bit>
#include <latch>
#include <numeric>

namespace viewfit {
namespace {

/// Past this, what remains of them could take more memory than the time is worth.
constexpr std::int64_t MostTriangles = 16'000'000;
constexpr std::uint32_t Unused = ~0U;

bool pays(const PassContext &context, int copies)
{
    const StageFrame &frame = context.frame;
    const QSize largest = context.target.pixelSize().expandedTo(frame.shadowWindow.texels.size());
    return frame.cullsHidden && !frame.isDeep() && frame.pixelation.width == 0 && frame.mesh->patchwork
           && copies > 0 && isSoftware(context.rhi) && frame.mesh->triangles() * copies <= MostTriangles
           && GuardBand(context.rhi, frame, largest).isOn();
}

/// Each strip holds cells for the whole view, and each triangle is tried against all the strips.
int stripsFor(int copies, const CellGrid &grid, int cores)
{
    constexpr int LeastCopies = 8;
    constexpr int MostStrips = 8;
    constexpr std::size_t MostCells = 24'000'000;
    const auto affordable = static_cast<int>(MostCells / grid.cells());
    return std::max(std::min({copies / LeastCopies, affordable, cores, MostStrips}), 1);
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

std::int64_t Sifter::sift(const PassContext &context, const Occlusion::Viewpoint &viewpoint, int copies,
                          std::span<const float> limits)
{
    const StageFrame &frame = context.frame;

    m_submeshes.clear();
    if (!pays(context, copies)) {
        m_strips.clear();
        m_remains.clear();
        m_mesh = {};
        return 0;
    }
    for (const Submesh &submesh : frame.mesh->submeshes) {
        if (Patchwork::takes(*frame.scene->asset, submesh))
            m_submeshes.push_back({submesh});
    }
    if (m_submeshes.empty())
        return 0;

    // Each worker takes an upright strip of the view, since what hides a copy mostly stands below it there.
    std::vector<int> order(static_cast<std::size_t>(copies));
    std::iota(order.begin(), order.end(), 0);
    std::vector<float> across;
    across.reserve(order.size());
    for (const int copy : order)
        across.push_back(viewpoint.view.map(frame.poses.bonesOf(copy).front().column(3)).x());
    std::ranges::sort(order, {}, [&](int copy) { return across[copy]; });

    const Milliseconds start = steadyTime();
    m_remains.resize(order.size());
    m_strips.resize(stripsFor(copies, CellGrid::of(viewpoint), m_workers.maxThreadCount()));
    inStrips([&](std::size_t strip) {
        const auto startOf = [&](std::size_t i) { return order.data() + order.size() * i / m_strips.size(); };
        const std::span own(startOf(strip), startOf(strip + 1));
        m_strips[strip].start(viewpoint, limits);
        for (const int copy : own) {
            m_remains[copy].triangles.clear();
            m_strips[strip].add(*frame.mesh->patchwork, frame.poses.bonesOf(copy), m_remains[copy].triangles);
        }
        m_strips[strip].sift();
    });
    // Shells reach into one another and across the strips, so one that came later may hide more.
    std::vector scratch(m_strips.size(), std::vector(frame.mesh->vertices.size(), Unused));
    forEachCopy([&](std::size_t worker, std::uint32_t copy) {
        std::erase_if(m_remains[copy].triangles, [this](const auto &triangle) { return isHidden(triangle); });
        index(*frame.mesh, m_remains[copy], scratch[worker]);
    });
    upload(context);
    context.report.sifting += steadyTime() - start;

    std::int64_t leftOut = 0;
    for (const SiftedPart &submesh : m_submeshes)
        leftOut += (std::int64_t{submesh.source.indexCount} * copies - submesh.indexCount) / 3;
    return leftOut;
}

void Sifter::gather(const PassContext &context, Receivers &receivers)
{
    const Milliseconds start = steadyTime();
    std::vector shares(m_strips.size(), receivers);
    forEachCopy([&](std::size_t worker, std::uint32_t copy) {
        if (copy == 0)
            shares[worker].addFloor([this](const Bounds &box) { return isHidden(box); });
        for (const Occlusion::Triangle &triangle : m_remains[copy].triangles)
            shares[worker].add(triangle.corners);
    });
    for (const Receivers &share : shares)
        receivers.add(share);
    context.report.sifting += steadyTime() - start;
}

template <typename Shape>
bool Sifter::isHidden(const Shape &shape) const
{
    return std::ranges::any_of(m_strips, [&](const Occlusion &strip) { return strip.hides(shape); });
}

/// Lists a copy's triangles in the mesh's order, over the vertices that they use. `renumbered` has an Unused
/// for each of the mesh's, before and after.
void Sifter::index(const Mesh &mesh, Remains &remains, std::vector<std::uint32_t> &renumbered) const
{
    auto &[triangles, vertices, indices, partEnds, firstVertex, firstIndices] = remains;
    std::vector<std::uint64_t> shows(mesh.indices.size() / 64 + 1);
    for (const Occlusion::Triangle &triangle : triangles)
        shows[triangle.firstIndex / 64] |= std::uint64_t{1} << (triangle.firstIndex % 64);

    vertices.clear();
    indices.clear();
    partEnds.assign(m_submeshes.size(), 3 * triangles.size());
    std::size_t submesh = 0;
    for (std::size_t word = 0; word < shows.size(); ++word) {
        for (std::uint64_t bits = shows[word]; bits != 0; bits &= bits - 1) {
            const std::size_t first = 64 * word + std::countr_zero(bits);
            while (first >= m_submeshes[submesh].source.firstIndex + m_submeshes[submesh].source.indexCount)
                partEnds[submesh++] = indices.size();
            for (const std::uint32_t vertex : std::span(mesh.indices).subspan(first, 3)) {
                if (renumbered[vertex] == Unused) {
                    renumbered[vertex] = static_cast<std::uint32_t>(vertices.size());
                    vertices.push_back(vertex);
                }
                indices.push_back(renumbered[vertex]);
            }
        }
    }
    for (const std::uint32_t vertex : vertices)
        renumbered[vertex] = Unused;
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
    for (std::size_t i = 0; i < m_submeshes.size(); ++i) {
        m_submeshes[i].firstIndex = indexCount;
        for (Remains &remains : m_remains) {
            remains.firstIndices.push_back(indexCount);
            indexCount += static_cast<std::uint32_t>(remains.indicesOf(i).size());
        }
        m_submeshes[i].indexCount = indexCount - m_submeshes[i].firstIndex;
    }

    auto *vertices = mapped<Vertex>(context, m_mesh.vertices, QRhiBuffer::VertexBuffer, vertexCount);
    auto *indices = mapped<std::uint32_t>(context, m_mesh.indices, QRhiBuffer::IndexBuffer, indexCount);
    forEachCopy([&](std::size_t /*worker*/, std::uint32_t copy) {
        write(*context.frame.mesh, copy, vertices, indices);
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
    for (std::size_t submesh = 0; submesh < m_submeshes.size(); ++submesh)
        std::ranges::transform(remains.indicesOf(submesh), indices + remains.firstIndices[submesh],
                               [&](std::uint32_t index) { return remains.firstVertex + index; });
}

void Sifter::inStrips(const std::function<void(std::size_t)> &work)
{
    // QThreadPool::waitForDone() would end the threads.
    std::latch done(std::ssize(m_strips));
    const auto take = [&](std::size_t strip) {
        work(strip);
        done.count_down();
    };
    // The first wakes the rest. By then this thread's core is free, or two of them would be put on one.
    m_workers.start([&] {
        for (std::size_t strip = 1; strip < m_strips.size(); ++strip)
            m_workers.start([&, strip] { take(strip); });
        take(0);
    });
    done.wait();
}

void Sifter::forEachCopy(const std::function<void(std::size_t, std::uint32_t)> &work)
{
    std::atomic<std::uint32_t> next = 0;
    inStrips([&](std::size_t worker) {
        for (std::uint32_t copy = next++; copy < m_remains.size(); copy = next++)
            work(worker, copy);
    });
}

void Sifter::draw(QRhiCommandBuffer &commands, const Copies &copies, quint32 firstIndex,
                  quint32 indexCount) const
{
    const auto from = [this](quint32 index) {
        return std::ranges::lower_bound(m_submeshes, index, {},
                                        [](const SiftedPart &submesh) { return submesh.source.firstIndex; });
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
