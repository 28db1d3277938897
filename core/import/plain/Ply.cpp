#include "import/plain/Ply.h"

#include "import/assimp/Materials.h"
#include "import/plain/PlyFile.h"
#include "import/plain/Polygon.h"
#include "import/plain/Words.h"

#include <numeric>

using namespace Qt::StringLiterals;

namespace viewfit::foreign {

namespace {

using PlyElement = PlyFile::Element;
using PlyProperty = PlyFile::Property;

float narrow(double value)
{
    constexpr double Most = std::numeric_limits<float>::max();
    return static_cast<float>(std::clamp(value, -Most, Most));
}

float valueAt(const PlyProperty *property, std::size_t row)
{
    return property ? narrow(property->number(row)) : 0;
}

/// Returns the colours of an element's rows, if it has any, from 0 to 1 in sRGB.
std::vector<QVector4D> colorsOf(const PlyElement &element)
{
    const std::array channels{
        element.find({"red", "r", "diffuse_red"}), element.find({"green", "g", "diffuse_green"}),
        element.find({"blue", "b", "diffuse_blue"}), element.find({"alpha", "diffuse_alpha"})};
    if (!channels[0] || !channels[1] || !channels[2])
        return {};
    const auto largestOf = [](const PlyProperty *channel) {
        return channel && !channel->values.empty() ? std::ranges::max(channel->values) : 0;
    };
    // Floats run to 1 or to 255, as the writer likes. An alpha that is 0 throughout means nothing.
    const double widest = std::max({largestOf(channels[0]), largestOf(channels[1]), largestOf(channels[2])});
    std::vector<QVector4D> colors(element.count, {1, 1, 1, 1});
    for (int i = 0; i < (largestOf(channels[3]) > 0 ? 4 : 3); ++i) {
        const PlyProperty &channel = *channels[static_cast<std::size_t>(i)];
        const double guessed = (i < 3 ? widest : largestOf(&channel)) > 2 ? 255 : 1;
        for (std::size_t row = 0; row < colors.size(); ++row)
            colors[row][i] = static_cast<float>(std::clamp(
                channel.number(row) / (channel.fullScale > 0 ? channel.fullScale : guessed), 0.0, 1.0));
    }
    return colors;
}

PackedColor packedSrgb(QVector4D color)
{
    const QVector4D bytes = 255 * color;
    return PackedColor::from(
        {linearColor(qRgb(qRound(bytes.x()), qRound(bytes.y()), qRound(bytes.z()))).toVector3D(), color.w()});
}

class PlyReader
{
public:
    PlyReader(ImportContext &context, const PlyFile &file) : m_context(context), m_file(file)
    {
        readVertices();
        readSurfaces();
    }

    Model read()
    {
        readFaces();
        readStrips();
        readEdges();
        if (m_indices.empty() && !m_vertices.empty()) {
            auto &points = m_indices[{0, Topology::Points}];
            points.resize(m_vertices.size());
            std::iota(points.begin(), points.end(), 0);
        }

        Model model{.nodes = {{.mesh = 0}}, .meshes = {{}}};
        makeMaterials(m_context, m_surfaces, model, {});
        for (const auto &[kind, indices] : m_indices) {
            Primitive &primitive = model.meshes[0].emplace_back(
                std::get<Topology>(kind) == Topology::Triangles ? welded(m_vertices, indices)
                                                                : listed(indices));
            std::tie(primitive.material, primitive.topology) = kind;
            primitive.hasNormals = m_hasNormals;
            if (std::ranges::any_of(primitive.vertices,
                                    [](const Vertex &vertex) { return vertex.color.bytes[3] < 255; }))
                model.materials[primitive.material].alpha = Material::Alpha::Blend;
        }
        return model;
    }

private:
    void readVertices()
    {
        const PlyElement &element = m_file.element("vertex");
        const std::array position{element.find({"x"}), element.find({"y"}), element.find({"z"})};
        const std::array normal{element.find({"nx", "normal_x"}), element.find({"ny", "normal_y"}),
                                element.find({"nz", "normal_z"})};
        const std::array uv{element.find({"s", "u", "texture_u", "texture_s", "tx"}),
                            element.find({"t", "v", "texture_v", "texture_t", "ty"})};
        if (!position[0] || !position[1])
            throw ModelError(u"not a sound PLY file: it has no vertices with an x and a y"_s);
        if (element.find({"f_dc_0"}))
            m_context.warn(u"Gaussian splats are not drawn: plain points stand in"_s);

        const auto vectorAt = [](const auto &axes, std::size_t row) {
            return QVector3D(valueAt(axes[0], row), valueAt(axes[1], row), valueAt(axes[2], row));
        };
        // Some exporters fill the normals with zeros.
        std::size_t normals = 0;
        for (std::size_t row = 0; row < element.count; ++row)
            normals += vectorAt(normal, row).isNull() ? 0 : 1;
        m_hasNormals = 2 * normals > element.count;

        const std::vector<QVector4D> colors = colorsOf(element);
        m_colorsVary = std::ranges::adjacent_find(colors, std::not_equal_to()) != colors.end();
        m_vertices.resize(element.count);
        m_listedVertices = element.count;
        for (std::size_t row = 0; row < element.count; ++row) {
            Vertex &vertex = m_vertices[row];
            vertex.position = vectorAt(position, row);
            vertex.normal = m_hasNormals ? unitVector(vectorAt(normal, row)) : QVector3D();
            vertex.uvs[0] = uv[0] ? QVector2D(valueAt(uv[0], row), 1 - valueAt(uv[1], row)) : QVector2D();
            vertex.color = colors.empty() ? PackedColor() : packedSrgb(colors[row]);
        }
    }

    /// Makes a surface for each picture that a comment names, or else one in all.
    void readSurfaces()
    {
        for (const QByteArray &comment : m_file.comments) {
            if (Words words(comment); words.next().compare("TextureFile", Qt::CaseInsensitive) == 0)
                m_surfaces.emplace_back().layers[Surface::Use::Color].image.name =
                    QString::fromUtf8(words.restOfLine());
        }
        m_surfaces.resize(std::max<std::size_t>(m_surfaces.size(), 1));
    }

    std::uint32_t vertexIndex(double value) const
    {
        if (value < 0 || value >= static_cast<double>(m_listedVertices))
            throw ModelError(
                u"index %1 is out of range for %2 vertices"_s.arg(value, 0, 'f', 0).arg(m_listedVertices));
        return static_cast<std::uint32_t>(value);
    }

    /// Returns each face's own colour, or its material's. Writers add a plain one to coloured vertices.
    std::vector<QVector4D> faceColors(const PlyElement &faces) const
    {
        if (m_colorsVary)
            return {};
        std::vector<QVector4D> colors = colorsOf(faces);
        const std::vector<QVector4D> materials = colorsOf(m_file.element("material"));
        if (!colors.empty() || materials.empty())
            return colors;
        const PlyProperty *material = faces.find({"material_index"});
        for (std::size_t row = 0; row < faces.count; ++row)
            colors.push_back(materials[choiceOf(material, row, materials.size())]);
        return colors;
    }

    static std::size_t choiceOf(const PlyProperty *property, std::size_t row, std::size_t count)
    {
        return static_cast<std::size_t>(
            std::clamp<double>(valueAt(property, row), 0, static_cast<double>(count - 1)));
    }

    void readFaces()
    {
        const PlyElement &faces = m_file.element("face");
        const PlyProperty *lists = faces.find({"vertex_indices", "vertex_index"});
        if (!lists && faces.count > 0)
            throw ModelError(u"not a sound PLY file: its faces have no vertex_indices"_s);
        if (!lists)
            return;
        m_context.limits().checkTriangles(std::ssize(lists->values)
                                          - 2 * static_cast<std::int64_t>(faces.count));
        const PlyProperty *texcoords = faces.find({"texcoord"});
        const PlyProperty *picture = faces.find({"texnumber"});
        const std::vector<QVector4D> colors = faceColors(faces);
        for (std::size_t row = 0; row < faces.count; ++row) {
            const auto uvs = texcoords ? texcoords->at(row) : std::span<const double>();
            std::vector<std::uint32_t> corners;
            for (const double index : lists->at(row)) {
                const std::size_t u = 2 * corners.size();
                corners.push_back(vertexIndex(index));
                if (colors.empty() && u + 1 >= uvs.size())
                    continue;
                // What a face says of a corner holds for that face alone.
                Vertex own = m_vertices[std::exchange(corners.back(), m_vertices.size())];
                own.color = colors.empty() ? own.color : packedSrgb(colors[row]);
                own.uvs[0] =
                    u + 1 < uvs.size() ? QVector2D(narrow(uvs[u]), 1 - narrow(uvs[u + 1])) : own.uvs[0];
                m_vertices.push_back(own);
            }
            addShape(std::move(corners), choiceOf(picture, row, m_surfaces.size()));
        }
    }

    /// An index of -1 starts a new strip.
    void readStrips()
    {
        const PlyElement &strips = m_file.element("tristrips");
        const PlyProperty *lists = strips.find({"vertex_indices", "vertex_index"});
        m_context.limits().checkTriangles(lists ? std::ssize(lists->values) / 3 : 0);
        for (std::size_t row = 0; lists && row < strips.count; ++row) {
            const auto indices = lists->at(row);
            for (std::size_t i = 0, length = 0; i < indices.size(); ++i) {
                length = indices[i] < 0 ? 0 : length + 1;
                if (length >= 3)
                    addShape({vertexIndex(indices[i - 1 - length % 2]),
                              vertexIndex(indices[i - 2 + length % 2]), vertexIndex(indices[i])},
                             0);
            }
        }
    }

    void readEdges()
    {
        const PlyElement &edges = m_file.element("edge");
        const PlyProperty *from = edges.find({"vertex1"});
        const PlyProperty *to = edges.find({"vertex2"});
        const std::vector<QVector4D> colors = colorsOf(edges);
        for (std::size_t row = 0; from && to && row < edges.count; ++row) {
            std::vector ends{vertexIndex(from->number(row)), vertexIndex(to->number(row))};
            for (std::size_t i = 0; !colors.empty() && i < ends.size(); ++i) {
                Vertex own = m_vertices[std::exchange(ends[i], m_vertices.size())];
                own.color = packedSrgb(colors[row]);
                m_vertices.push_back(own);
            }
            addShape(std::move(ends), 0);
        }
    }

    void addShape(std::vector<std::uint32_t> corners, std::size_t material)
    {
        if (corners.size() >= 3)
            triangulate(m_vertices, std::move(corners), m_indices[{material, Topology::Triangles}]);
        else if (!corners.empty())
            std::ranges::copy(
                corners,
                std::back_inserter(
                    m_indices[{material, corners.size() == 2 ? Topology::Lines : Topology::Points}]));
    }

    /// Returns a primitive with a vertex for each index.
    Primitive listed(std::span<const std::uint32_t> indices) const
    {
        Primitive primitive;
        for (const std::uint32_t index : indices) {
            primitive.indices.push_back(static_cast<std::uint32_t>(primitive.vertices.size()));
            primitive.vertices.push_back(m_vertices[index]);
        }
        return primitive;
    }

    ImportContext &m_context;
    const PlyFile &m_file;
    std::vector<Vertex> m_vertices; ///< The file's come first, then corners with values of their own.
    std::size_t m_listedVertices = 0;
    bool m_hasNormals = false;
    bool m_colorsVary = false;
    std::vector<Surface> m_surfaces;
    std::map<std::pair<std::size_t, Topology>, std::vector<std::uint32_t>>
        m_indices; ///< The key is the material and the shape.
};

} // namespace

Model readPly(ImportContext &context, const QByteArray &bytes)
{
    Model model = PlyReader(context, PlyFile(bytes, context.limits())).read();
    // A PLY file does not say which way is up, but its writer signs it.
    model.up = bytes.left(200).toLower().contains("blender") ? UpAxis::Z : UpAxis::Y;
    return model;
}

} // namespace viewfit::foreign
