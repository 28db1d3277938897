#include "samples/tiles/Voxels.h"

namespace viewfit {

Voxels::Voxels(int width, int height, int depth) : m_size{width, height, depth}, m_cubes(indexOf(m_size) + 1)
{
}

std::size_t Voxels::indexOf(const Place &place) const
{
    const int index = ((place[2] + 1) * (m_size[0] + 2) + place[0] + 1) * (m_size[1] + 2) + place[1] + 1;
    return static_cast<std::size_t>(index);
}

void Voxels::addFace(Mesh &mesh, const Place &place, std::size_t axis, int outward, QRgb color) const
{
    constexpr std::array Light{1.0F, 0.84F, 0.7F, 0.6F};
    const std::size_t right = (axis + (outward > 0 ? 1 : 2)) % 3;
    const std::size_t up = 3 - axis - right;
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    std::array<std::size_t, 4> crowding{};
    for (std::size_t corner = 0; corner < 4; ++corner) {
        const int across = corner == 1 || corner == 2 ? 1 : 0;
        const int along = corner >= 2 ? 1 : 0;
        for (const auto &[aside, ahead] : {std::pair(1, 0), {0, 1}, {1, 1}}) {
            Place beside = place;
            beside[axis] += outward;
            beside[right] += aside * (2 * across - 1);
            beside[up] += ahead * (2 * along - 1);
            crowding[corner] += isSolid(beside) ? 1 : 0;
        }
        Place point = place;
        point[axis] += outward > 0 ? 1 : 0;
        point[right] += across;
        point[up] += along;
        Vertex vertex{.position = {static_cast<float>(point[0]), static_cast<float>(point[1]),
                                   static_cast<float>(point[2])}};
        vertex.normal[static_cast<int>(axis)] = static_cast<float>(outward);
        // A packed colour is the root of the linear one, and so near enough to sRGB.
        const auto shaded = [&](int channel) {
            return static_cast<std::uint8_t>(static_cast<float>(channel * (channel + 1600)) / 1855
                                             * Light[crowding[corner]]);
        };
        vertex.color.bytes = {shaded(qRed(color)), shaded(qGreen(color)), shaded(qBlue(color)), 255};
        mesh.vertices.push_back(vertex);
    }
    // The face is split along the lighter diagonal, or a dark corner would streak across it.
    const std::uint32_t start = crowding[0] + crowding[2] > crowding[1] + crowding[3] ? 1 : 0;
    for (const std::uint32_t corner : {0U, 1U, 2U, 0U, 2U, 3U})
        mesh.indices.push_back(first + (start + corner) % 4);
}

Renderable Voxels::renderable(std::shared_ptr<const ModelAsset> asset, std::size_t material, QVector3D origin,
                              float size, bool strips) const
{
    Mesh mesh;
    std::int64_t stripped = 0;
    for (int column = 0; column < m_size[0] * m_size[2]; ++column) {
        for (Place place{column % m_size[0], 0, column / m_size[0]}; place[1] < m_size[1]; ++place[1]) {
            const Cube &cube = m_cubes[indexOf(place)];
            for (std::size_t face = 0; cube.kind == Cube::Drawn && face < 6; ++face) {
                const int outward = face % 2 == 0 ? 1 : -1;
                Place neighbour = place;
                neighbour[face / 2] += outward;
                if (strips && isSolid(neighbour))
                    stripped += 2;
                else
                    addFace(mesh, place, face / 2, outward, face == 2 ? cube.top : cube.side);
            }
        }
    }
    for (Vertex &vertex : mesh.vertices)
        vertex.position = origin + size * vertex.position;
    mesh.submeshes = {{.material = material,
                       .indexCount = static_cast<std::uint32_t>(mesh.indices.size()),
                       .sealed = true}};
    Renderable result = Renderable::rigid(std::move(asset), std::move(mesh));
    result.strippedTriangles = stripped;
    return result;
}

} // namespace viewfit
