#include "import/gltf/Meshopt.h"

#include <meshoptimizer.h>

using namespace Qt::StringLiterals;

namespace viewfit::gltf {
namespace {

void unfilter(const Field &compression, QByteArray &bytes, std::size_t count, std::size_t stride)
{
    const QString filter = compression["filter"].string(u"NONE"_s);
    const bool fourComponents = stride == 4 || stride == 8;
    if (filter == u"OCTAHEDRAL" && fourComponents)
        meshopt_decodeFilterOct(bytes.data(), count, stride);
    else if (filter == u"QUATERNION" && stride == 8)
        meshopt_decodeFilterQuat(bytes.data(), count, stride);
    else if (filter == u"EXPONENTIAL")
        meshopt_decodeFilterExp(bytes.data(), count, stride);
    else if (filter == u"COLOR" && fourComponents)
        meshopt_decodeFilterColor(bytes.data(), count, stride);
    else if (filter != u"NONE")
        compression["filter"].refuse(
            u"\"%1\" is no filter for a stride of %2"_s.arg(filter, QString::number(stride)));
}

} // namespace

Field meshoptExtension(const Field &view)
{
    const Field ratified = view.extension("KHR_meshopt_compression");
    return ratified.exists() ? ratified : view.extension("EXT_meshopt_compression");
}

QByteArray decodeMeshopt(const Field &compression, QByteArrayView bytes)
{
    const std::size_t count = compression["count"].count();
    const std::size_t stride = compression["byteStride"].count();
    const QString mode = compression["mode"].string();

    // The library takes these conditions for granted.
    const bool ofIndices = stride == 2 || stride == 4;
    const bool ofVertices = mode == u"ATTRIBUTES" && stride > 0 && stride <= 256 && stride % 4 == 0;
    int (*decode)(void *, std::size_t, std::size_t, const unsigned char *, std::size_t) = nullptr;
    if (ofVertices)
        decode = meshopt_decodeVertexBuffer;
    else if (mode == u"TRIANGLES" && ofIndices && count % 3 == 0)
        decode = meshopt_decodeIndexBuffer;
    else if (mode == u"INDICES" && ofIndices)
        decode = meshopt_decodeIndexSequence;
    if (!decode)
        compression.refuse(u"its mode, count and byteStride do not go together"_s);

    QByteArray plain(static_cast<qsizetype>(count * stride), 0);
    if (decode(plain.data(), count, stride, reinterpret_cast<const unsigned char *>(bytes.data()),
               static_cast<std::size_t>(bytes.size()))
        != 0)
        compression.refuse(u"its compressed data is damaged"_s);
    if (ofVertices)
        unfilter(compression, plain, count, stride);
    return plain;
}

} // namespace viewfit::gltf
