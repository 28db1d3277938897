#include "import/gltf/Accessor.h"

#include <QtEndian>

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace viewfit::gltf {
namespace {

/// Says how to turn bytes into elements.
struct Layout
{
    Field source; ///< Holds bufferView and byteOffset.
    Field componentType;
    std::size_t count = 0;
    std::size_t width = 1;
    bool normalized = false;
};

template <typename Stored, typename Value>
std::vector<Value> decodeAs(Document &document, const Layout &layout)
{
    const Field view = layout.source["bufferView"].lookUp(document["bufferViews"]);
    const QByteArrayView bytes = document.viewBytes(view);
    const std::size_t elementBytes = layout.width * sizeof(Stored);
    const std::size_t stride = std::max(view["byteStride"].count(0), elementBytes);
    const std::size_t offset = layout.source["byteOffset"].count(0);
    const std::size_t end = layout.count == 0 ? 0 : offset + (layout.count - 1) * stride + elementBytes;
    if (std::cmp_greater(end, bytes.size()))
        layout.source.refuse(
            u"it needs %L1 bytes, but %3 has only %L2"_s.arg(end).arg(bytes.size()).arg(view.path()));

    std::vector<Value> values(layout.count * layout.width);
    for (std::size_t i = 0; i < layout.count; ++i) {
        const char *element = bytes.data() + offset + i * stride;
        for (std::size_t j = 0; j < layout.width; ++j)
            values[i * layout.width + j] =
                static_cast<Value>(qFromLittleEndian<Stored>(element + j * sizeof(Stored)));
    }
    if constexpr (std::is_integral_v<Stored> && std::is_floating_point_v<Value>) {
        if (layout.normalized) {
            for (Value &value : values)
                value = std::max<Value>(value / static_cast<Value>(std::numeric_limits<Stored>::max()), -1);
        }
    }
    return values;
}

template <typename Value>
std::vector<Value> decode(Document &document, const Layout &layout)
{
    const std::size_t type = layout.componentType.count();
    if (type == 5121)
        return decodeAs<quint8, Value>(document, layout);
    if (type == 5123)
        return decodeAs<quint16, Value>(document, layout);
    if (type == 5125)
        return decodeAs<quint32, Value>(document, layout);
    if constexpr (std::is_floating_point_v<Value>) {
        if (type == 5120)
            return decodeAs<qint8, Value>(document, layout);
        if (type == 5122)
            return decodeAs<qint16, Value>(document, layout);
        if (type == 5126)
            return decodeAs<float, Value>(document, layout);
    }
    layout.componentType.refuse(u"%1 is not a component type for %2"_s.arg(type).arg(
        std::is_integral_v<Value> ? "indices" : "numbers"));
}

std::size_t widthOf(const Field &accessor, std::initializer_list<std::size_t> allowed)
{
    const auto nameOf = [](std::size_t width) {
        return width == 1 ? u"SCALAR"_s : width == 16 ? u"MAT4"_s : u"VEC%1"_s.arg(width);
    };
    const QString type = accessor["type"].string();
    const auto *found = std::ranges::find(allowed, type, nameOf);
    if (found == allowed.end())
        accessor["type"].refuse(u"expected %1, found \"%2\""_s.arg(nameOf(*allowed.begin()), type));
    return *found;
}

template <typename Value>
std::vector<Value> read(Document &document, const Field &accessor, std::size_t width)
{
    const Layout layout{accessor, accessor["componentType"], accessor["count"].count(), width,
                        accessor["normalized"].boolean()};
    document.spend(accessor, layout.count * width);
    auto values = accessor["bufferView"].exists() ? decode<Value>(document, layout)
                                                  : std::vector<Value>(layout.count * width);

    const Field sparse = accessor["sparse"];
    if (!sparse.exists())
        return values;
    const std::size_t changes = sparse["count"].count();
    document.spend(sparse, changes * (width + 1));
    const auto indices =
        decode<std::uint32_t>(document, {sparse["indices"], sparse["indices"]["componentType"], changes});
    const auto changed =
        decode<Value>(document, {sparse["values"], layout.componentType, changes, width, layout.normalized});
    for (std::size_t i = 0; i < changes; ++i) {
        if (indices[i] >= layout.count)
            sparse["indices"].refuse(
                u"%1 is out of range for %2 elements"_s.arg(indices[i]).arg(layout.count));
        std::copy_n(&changed[i * width], width, &values[indices[i] * width]);
    }
    return values;
}

} // namespace

QVector4D Floats::vector(std::size_t index) const
{
    QVector4D result(0, 0, 0, 1);
    for (std::size_t i = 0; i < width; ++i)
        result[static_cast<int>(i)] = values[index * width + i];
    return result;
}

bool Floats::makeFinite()
{
    bool any = false;
    for (float &value : values) {
        any |= !std::isfinite(value);
        value = std::isfinite(value) ? value : 0;
    }
    return any;
}

Floats readFloats(Document &document, const Field &reference, std::initializer_list<std::size_t> widths)
{
    const Field accessor = reference.lookUp(document["accessors"]);
    const std::size_t width = widthOf(accessor, widths);
    Floats floats{read<float>(document, accessor, width), width};
    if (floats.makeFinite())
        document.context().warn(u"%1: values that are not numbers were read as 0"_s.arg(accessor.path()));
    return floats;
}

std::vector<std::uint32_t> readIndices(Document &document, const Field &reference)
{
    const Field accessor = reference.lookUp(document["accessors"]);
    return read<std::uint32_t>(document, accessor, widthOf(accessor, {1}));
}

} // namespace viewfit::gltf
