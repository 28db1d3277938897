#include "import/gltf/Meshes.h"

#include "import/gltf/Modes.h"

#include <algorithm>
#include <numeric>

using namespace Qt::StringLiterals;

namespace viewfit::gltf {
namespace {

QByteArray setName(const char *prefix, std::size_t set)
{
    return prefix + QByteArray::number(set);
}

void checkCount(const Field &attribute, const Floats &floats, std::size_t count)
{
    if (floats.size() < count)
        attribute.refuse(u"it has %1 elements for %2 positions"_s.arg(floats.size()).arg(count));
}

} // namespace

MeshReader::MeshReader(Document &document, std::vector<UvSets> uvSets, Progress progress)
    : m_document(document), m_uvSets(std::move(uvSets)), m_progress(std::move(progress))
{
    for (const Field &mesh : document["meshes"].items())
        m_primitivesInFile += mesh["primitives"].size();
}

std::vector<Primitive> MeshReader::read(const Field &mesh)
{
    std::vector<Primitive> primitives;
    for (const Field &field : mesh["primitives"].items()) {
        m_progress.report(m_primitivesRead++, m_primitivesInFile);
        if (!field["attributes"]["POSITION"].exists())
            continue;
        if (Primitive primitive = readPrimitive(field); !primitive.indices.empty())
            primitives.push_back(std::move(primitive));
    }
    return primitives;
}

Primitive MeshReader::readPrimitive(const Field &field)
{
    const Field accessors = m_document["accessors"];
    const Field materials = m_document["materials"];
    const Field indices = field["indices"];
    Source source{field["attributes"]};
    source.count = source.attributes["POSITION"].lookUp(accessors)["count"].count();
    Mode mode = readMode(field);
    m_shapes +=
        shapeCount(mode, indices.exists() ? indices.lookUp(accessors)["count"].count() : source.count);
    m_document.context().limits().checkTriangles(static_cast<std::int64_t>(m_shapes));

    Primitive primitive{.material = field["material"].exists() ? field["material"].indexInto(materials)
                                                               : materials.size()};
    const Field variants = m_document["extensions"]["KHR_materials_variants"]["variants"];
    for (const Field &mapping : field.extension("KHR_materials_variants")["mappings"].items()) {
        for (const Field &variant : mapping["variants"].items())
            primitive.variants.emplace(variant.indexInto(variants), mapping["material"].indexInto(materials));
    }
    if (const Field compression = field.extension("KHR_draco_mesh_compression"); compression.exists()) {
        primitive.indices = source.compressed.emplace(m_document, compression).indices();
        mode = Mode::Triangles;
        // The encoder may have merged or split vertices since the accessor was counted.
        source.count = primitive.indices.empty() ? 0 : std::size_t{1} + std::ranges::max(primitive.indices);
    } else if (indices.exists()) {
        primitive.indices = readIndices(m_document, indices);
    } else {
        primitive.indices.resize(source.count);
        std::iota(primitive.indices.begin(), primitive.indices.end(), 0);
    }
    if (const std::size_t highest = primitive.indices.empty() ? 0 : std::ranges::max(primitive.indices);
        highest > 0 && highest >= source.count)
        indices.refuse(u"index %1 is out of range for %2 vertices"_s.arg(highest).arg(source.count));
    primitive.indices = unrolled(mode, std::move(primitive.indices));
    primitive.topology = topologyOf(mode);
    if (primitive.indices.empty() || source.count == 0)
        return {};

    // The positions come first, since reading them proves the count.
    const auto positions = attribute(source, "POSITION", {3});
    source.used = renumber(primitive.indices, source.count);
    m_document.spend(field, 4 * source.used.size());
    primitive.vertices.reserve(source.used.size());
    for (const std::uint32_t index : source.used)
        primitive.vertices.push_back({.position = positions->vector(index).toVector3D()});
    readVertices(source, primitive);
    for (const Field &target : field["targets"].items())
        primitive.targets.push_back(readTarget(source, target));
    return primitive;
}

/// Numbers vertices in the order of their first use, and returns their old numbers.
std::vector<std::uint32_t> MeshReader::renumber(std::span<std::uint32_t> indices, std::size_t count)
{
    m_newNumbers.resize(std::max(m_newNumbers.size(), count));
    std::vector<std::uint32_t> used;
    for (std::uint32_t &index : indices) {
        if (m_newNumbers[index] == 0) {
            used.push_back(index);
            m_newNumbers[index] = static_cast<std::uint32_t>(used.size());
        }
        index = m_newNumbers[index] - 1;
    }
    for (const std::uint32_t index : used)
        m_newNumbers[index] = 0;
    return used;
}

void MeshReader::readVertices(const Source &source, Primitive &primitive)
{
    const auto fill = [&](const char *name, std::initializer_list<std::size_t> widths, auto assign) {
        const auto floats = attribute(source, name, widths);
        for (std::size_t i = 0; floats && i < source.used.size(); ++i)
            assign(primitive.vertices[i], floats->vector(source.used[i]));
        return floats != nullptr;
    };
    primitive.hasNormals = fill("NORMAL", {3}, [](Vertex &vertex, QVector4D value) {
        vertex.normal = unitVector(value.toVector3D());
    });
    fill("COLOR_0", {3, 4}, [](Vertex &vertex, QVector4D value) { vertex.color = PackedColor::from(value); });
    if (primitive.hasNormals && !m_uvSets[primitive.material].empty()) {
        fill("TANGENT", {4, 3}, [](Vertex &vertex, QVector4D value) {
            if (!value.toVector3D().isNull())
                vertex.tangent = PackedTangent::from(value.toVector3D(), value.w());
        });
    }
    // Sets that no map reads would only be seams for the simplifier to respect.
    for (std::size_t place = 0; const std::size_t set : m_uvSets[primitive.material]) {
        fill(setName("TEXCOORD_", set).constData(), {2},
             [place](Vertex &vertex, QVector4D value) { vertex.uvs[place] = value.toVector2D(); });
        ++place;
    }
    primitive.hasJoints = source.attributes["JOINTS_0"].exists() && source.attributes["WEIGHTS_0"].exists();
    if (primitive.hasJoints)
        readInfluences(source, primitive.vertices);
}

void MeshReader::readInfluences(const Source &source, std::span<Vertex> vertices)
{
    for (Vertex &vertex : vertices)
        vertex.weights = {};
    bool dropped = false;
    for (std::size_t set = 0;; ++set) {
        const auto joints = attribute(source, setName("JOINTS_", set).constData(), {4});
        const auto weights = attribute(source, setName("WEIGHTS_", set).constData(), {4});
        if (!joints || !weights)
            break;
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            const QVector4D joint = joints->vector(source.used[i]);
            const QVector4D weight = weights->vector(source.used[i]);
            for (int j = 0; j < 4; ++j) {
                dropped |= weight[j] > 0 && vertices[i].weights.back() > 0;
                vertices[i].addInfluence(static_cast<std::uint16_t>(std::clamp(joint[j], 0.0F, 65535.0F)),
                                         weight[j]);
            }
        }
    }
    for (Vertex &vertex : vertices)
        vertex.normalizeWeights();
    if (dropped)
        m_document.context().warn(u"only the four heaviest joints of a vertex move it"_s);
}

MorphTarget MeshReader::readTarget(const Source &source, const Field &target)
{
    const auto deltas = [&](const Field &reference) {
        std::vector<QVector3D> list;
        if (!reference.exists())
            return list;
        const auto floats = accessor(reference, {3});
        checkCount(reference, *floats, source.count);
        list.reserve(source.used.size());
        for (const std::uint32_t index : source.used)
            list.push_back(floats->vector(index).toVector3D());
        return list;
    };
    m_document.spend(target, 3 * source.used.size());
    if (target["TEXCOORD_0"].exists() || target["COLOR_0"].exists())
        m_document.context().warn(u"morph targets move positions and normals, but not colours or UVs"_s);
    if (target["TANGENT"].exists())
        m_document.context().warn(u"morph targets move positions and normals, but not tangents"_s);
    return {deltas(target["POSITION"]), deltas(target["NORMAL"])};
}

std::shared_ptr<const Floats> MeshReader::attribute(const Source &source, const char *name,
                                                    std::initializer_list<std::size_t> widths)
{
    const Field reference = source.attributes[name];
    if (!reference.exists())
        return nullptr;
    auto decoded = source.compressed
                       ? source.compressed->attribute(name, reference.lookUp(m_document["accessors"]))
                       : std::nullopt;
    auto floats = decoded ? std::make_shared<const Floats>(std::move(*decoded)) : accessor(reference, widths);
    checkCount(reference, *floats, source.count);
    return floats;
}

std::shared_ptr<const Floats> MeshReader::accessor(const Field &reference,
                                                   std::initializer_list<std::size_t> widths)
{
    const auto [entry, isNew] = m_accessors.try_emplace(reference.indexInto(m_document["accessors"]));
    if (entry->second && std::ranges::find(widths, entry->second->width) != widths.end())
        return entry->second;
    auto floats = std::make_shared<const Floats>(readFloats(m_document, reference, widths));
    if (!isNew)
        entry->second = floats;
    return floats;
}

} // namespace viewfit::gltf
