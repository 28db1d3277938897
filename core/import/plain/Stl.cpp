#include "import/plain/Stl.h"

#include "import/assimp/InputLimits.h"
#include "import/assimp/Materials.h"
#include "import/assimp/Meshes.h"
#include "import/plain/Words.h"

#include <QtEndian>

#include <numeric>

using namespace Qt::StringLiterals;

namespace viewfit::foreign {

namespace {

constexpr qsizetype StlHeaderBytes = 84;
constexpr qsizetype FacetBytes = 50;

/// An STL's normals are those of its faces, where they are not zero or wrong, so none is read.
void addSolid(Model &model, const QString &name, std::span<const Vertex> corners)
{
    if (corners.empty())
        return;
    std::vector<std::uint32_t> indices(corners.size());
    std::iota(indices.begin(), indices.end(), 0);
    Primitive primitive = welded(corners, indices);
    primitive.hasNormals = false;
    model.nodes.push_back({.name = name, .mesh = model.meshes.size()});
    model.meshes.emplace_back().push_back(std::move(primitive));
}

void readTextSolids(const QByteArray &bytes, const Limits &limits, Model &model)
{
    const QByteArray lower = bytes.toLower();
    limits.checkTriangles(lower.count("endfacet"));
    if (!lower.right(512).contains("endsolid"))
        throw ModelError(u"the file is cut short: it has no endsolid"_s);

    Words words(lower);
    const auto refuse = [&](const QString &cause) {
        throw ModelError(u"not a sound STL file: line %1: %2"_s
                             .arg(QByteArrayView(lower).chopped(words.rest().size()).count('\n') + 1)
                             .arg(cause));
    };
    QString name;
    std::vector<Vertex> corners;
    for (QByteArrayView word = words.next(); !word.isEmpty(); word = words.next()) {
        if (word == "vertex") {
            Vertex &corner = corners.emplace_back();
            for (int axis = 0; axis < 3; ++axis) {
                const auto value = words.nextNumber();
                if (!value)
                    refuse(u"a vertex needs three numbers"_s);
                corner.position[axis] = value.value_or(0);
            }
        } else if ((word.startsWith("end") || word == "solid") && corners.size() % 3 != 0) {
            refuse(u"a facet needs three vertices"_s);
        } else if (word == "solid" || word == "endsolid") {
            addSolid(model, name, std::exchange(corners, {}));
            // The name runs to the end of its line, unless the facets share that.
            const QByteArrayView line = Words(words).restOfLine();
            const QByteArrayView own =
                line.contains("facet normal") ? line.first(line.indexOf("facet normal")) : line;
            name = QString::fromUtf8(bytes.mid(own.data() - lower.data(), own.size())).trimmed();
            words = Words({own.end(), lower.end()});
        }
    }
    if (!corners.empty())
        throw ModelError(u"the file is cut short: its last solid has no endsolid"_s);
}

/// Each facet ends in a word of three 5-bit channels and a flag, on which writers disagree.
class FacetColors
{
public:
    FacetColors(const QByteArray &header, std::span<const quint16> words)
    {
        const qsizetype key = header.indexOf("COLOR=");
        if (key < 0 || key + 9 > header.size())
            return; // VisCAM puts blue first, and the flag marks a facet that has a colour.

        // Magics puts red first, and the flag marks a facet that takes the header's colour.
        const auto channel = [&](qsizetype index) { return static_cast<uchar>(header[key + 6 + index]); };
        m_default = PackedColor::from(linearColor(qRgb(channel(0), channel(1), channel(2))));
        m_redFirst = true;
        // MeshLab has written that header with the flag on every facet, and other writers leave every word 0.
        const bool varies = std::ranges::adjacent_find(words, std::not_equal_to()) != words.end();
        m_ownFlag = varies ? std::ranges::all_of(words, hasFlag) : !words.empty() && words.front() == 0;
    }

    PackedColor of(quint16 word) const
    {
        if (hasFlag(word) != m_ownFlag)
            return m_default;
        const auto channel = [&](unsigned index) {
            return static_cast<int>(((word >> (5 * index)) & 31U) * 255 + 15) / 31;
        };
        return PackedColor::from(
            linearColor(qRgb(channel(m_redFirst ? 0 : 2), channel(1), channel(m_redFirst ? 2 : 0))));
    }

private:
    static bool hasFlag(quint16 word) { return (word & 0x8000U) != 0; }

    PackedColor m_default;
    bool m_redFirst = false;
    bool m_ownFlag = true; ///< The flag has this value on a facet with a colour of its own.
};

void readBinarySolid(const QByteArray &bytes, const Limits &limits, Model &model)
{
    checkLength(bytes, StlHeaderBytes);
    const std::int64_t count = qFromLittleEndian<quint32>(bytes.data() + StlHeaderBytes - 4);
    checkLength(bytes, StlHeaderBytes + count * FacetBytes);
    limits.checkTriangles(count);

    const auto facetAt = [&](std::size_t index) {
        return bytes.data() + StlHeaderBytes + index * FacetBytes;
    };
    std::vector<quint16> words(static_cast<std::size_t>(count));
    for (std::size_t i = 0; i < words.size(); ++i)
        words[i] = qFromLittleEndian<quint16>(facetAt(i) + FacetBytes - 2);
    const FacetColors colors(bytes.first(StlHeaderBytes - 4), words);

    std::vector<Vertex> corners(3 * words.size());
    for (std::size_t i = 0; i < corners.size(); ++i) {
        std::array<float, 3> xyz{};
        qFromLittleEndian<float>(facetAt(i / 3) + sizeof(xyz) * (1 + i % 3), 3, xyz.data());
        corners[i].position = vectorOf({xyz[0], xyz[1], xyz[2]});
        corners[i].color = i % 3 == 0 ? colors.of(words[i / 3]) : corners[i - 1].color;
    }
    addSolid(model, {}, corners);
}

} // namespace

Model readStl(ImportContext &context, const QByteArray &bytes)
{
    // An STL file does not say which way is up, but its writer signs it. CAD, slicers and Blender mean Z. It
    // has no unit either, and nearly always means millimetres.
    const QByteArray top = bytes.left(512).toLower();
    const bool isYUp = top.left(80).contains("assimp") || top.startsWith("solid exported\n");
    Model model{.up = isYUp ? UpAxis::Y : UpAxis::Z, .metresPerUnit = 0.001F};
    makeMaterials(context, std::array{Surface()}, model, {});
    // A binary file may start with the same word.
    if (top.trimmed().startsWith("solid") && !top.contains('\0'))
        readTextSolids(bytes, context.limits(), model);
    else
        readBinarySolid(bytes, context.limits(), model);
    return model;
}

} // namespace viewfit::foreign
