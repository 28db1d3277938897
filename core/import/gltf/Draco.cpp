#include "import/gltf/Draco.h"

#include <draco/compression/decode.h>

using namespace Qt::StringLiterals;

namespace viewfit::gltf {

DracoGeometry::DracoGeometry(Document &document, Field compression)
    : m_document(document), m_compression(std::move(compression))
{
    const QByteArrayView bytes =
        document.viewBytes(m_compression["bufferView"].lookUp(document["bufferViews"]));
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), static_cast<std::size_t>(bytes.size()));
    auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok())
        m_compression.refuse(u"its compressed data is damaged: "
                             + QString::fromStdString(decoded.status().error_msg_string()));
    m_mesh = std::move(decoded).value();
    document.spend(m_compression, std::size_t{3} * m_mesh->num_faces());
}

std::vector<std::uint32_t> DracoGeometry::indices() const
{
    std::vector<std::uint32_t> indices;
    indices.reserve(std::size_t{3} * m_mesh->num_faces());
    for (draco::FaceIndex face(0); face < m_mesh->num_faces(); ++face) {
        for (const draco::PointIndex corner : m_mesh->face(face))
            indices.push_back(corner.value());
    }
    return indices;
}

std::optional<Floats> DracoGeometry::attribute(const char *name, const Field &accessor) const
{
    const Field id = m_compression["attributes"][name];
    if (!id.exists())
        return std::nullopt;
    const int index = m_mesh->GetAttributeIdByUniqueId(static_cast<std::uint32_t>(id.count()));
    if (index < 0 || m_mesh->attribute(index)->num_components() < 1
        || m_mesh->attribute(index)->num_components() > 4)
        id.refuse(u"the compressed data has no such attribute"_s);
    draco::PointAttribute &source = *m_mesh->attribute(index);
    source.set_normalized(accessor["normalized"].boolean());

    Floats floats{.width = static_cast<std::size_t>(source.num_components())};
    m_document.spend(id, floats.width * m_mesh->num_points());
    floats.values.resize(floats.width * m_mesh->num_points());
    for (draco::PointIndex point(0); point < m_mesh->num_points(); ++point) {
        if (!source.ConvertValue(source.mapped_index(point), &floats.values[floats.width * point.value()]))
            id.refuse(u"its compressed data is damaged"_s);
    }
    floats.makeFinite();
    return floats;
}

} // namespace viewfit::gltf
