#include "import/plain/PlyFile.h"

#include "import/assimp/InputLimits.h"
#include "import/plain/Words.h"

#include <QtEndian>

#include <cmath>

using namespace Qt::StringLiterals;

namespace viewfit::foreign {

namespace {

[[noreturn]] void refusePly(const QString &cause)
{
    throw ModelError(u"not a sound PLY file: " + cause);
}

struct PlyType
{
    const char *name;
    const char *alias;
    qsizetype bytes;
    bool isWhole;
    double fullScale;
    double (*decode)(const char *data, bool bigEndian);
};

template <typename Stored>
constexpr PlyType plyType(const char *name, const char *alias)
{
    return {name,
            alias,
            sizeof(Stored),
            std::is_integral_v<Stored>,
            sizeof(Stored) <= 2 ? std::numeric_limits<Stored>::max() : 0.0,
            [](const char *data, bool bigEndian) -> double {
                return bigEndian ? qFromBigEndian<Stored>(data) : qFromLittleEndian<Stored>(data);
            }};
}

const PlyType *typeNamed(QByteArrayView name)
{
    static constexpr std::array Types{
        plyType<qint8>("char", "int8"),     plyType<quint8>("uchar", "uint8"),
        plyType<qint16>("short", "int16"),  plyType<quint16>("ushort", "uint16"),
        plyType<qint32>("int", "int32"),    plyType<quint32>("uint", "uint32"),
        plyType<float>("float", "float32"), plyType<double>("double", "float64")};
    for (const PlyType &type : Types) {
        if (name == type.name || name == type.alias)
            return &type;
    }
    refusePly(u"\"%1\" is no type of a property"_s.arg(QString::fromUtf8(name)));
}

/// Says how one property is stored.
struct PlyColumn
{
    const PlyType *type = nullptr;
    const PlyType *lengthType = nullptr; ///< Only a list has a length type.
};

/// Reads the values after the header.
class PlyBody
{
public:
    PlyBody(QByteArrayView bytes, const QByteArray &format)
        : m_bytes(bytes),
          m_words(bytes),
          m_isText(format == "ascii"),
          m_bigEndian(format == "binary_big_endian")
    {
        if (!m_isText && !m_bigEndian && format != "binary_little_endian")
            refusePly(u"its format is neither ascii nor binary"_s);
    }

    void readRows(PlyFile::Element &element, std::span<const PlyColumn> columns)
    {
        for (std::size_t row = 0; row < element.count && !columns.empty(); ++row) {
            for (std::size_t i = 0; i < columns.size(); ++i) {
                PlyFile::Property &property = element.properties[i];
                const std::int64_t length =
                    columns[i].lengthType ? nextLength(*columns[i].lengthType, i > 0) : 1;
                for (std::int64_t item = 0; item < length; ++item)
                    property.values.push_back(next(*columns[i].type));
                if (columns[i].lengthType)
                    property.ends.push_back(property.values.size());
            }
            if (m_isText)
                m_words.restOfLine(); // Some writers add values that their header does not list.
        }
    }

private:
    /// Some writers of text leave out a list that is empty and ends its row.
    std::int64_t nextLength(const PlyType &type, bool withinRow)
    {
        if (m_isText && withinRow && Words(m_words).restOfLine().isEmpty())
            return 0;
        return std::llround(std::clamp(next(type), 0.0, 4e9));
    }

    double next(const PlyType &type)
    {
        if (m_isText)
            return nextWord(type);
        if (m_bytes.size() < type.bytes)
            refuseAsShort();
        const double value = type.decode(m_bytes.data(), m_bigEndian);
        m_bytes.slice(type.bytes);
        return std::isfinite(value) ? value : 0;
    }

    double nextWord(const PlyType &type)
    {
        Words ahead = m_words;
        const QByteArrayView word = ahead.next();
        if (word.isEmpty())
            refuseAsShort();
        bool isExact = false;
        const double exact = type.isWhole      ? static_cast<double>(word.toLongLong(&isExact))
                             : type.bytes == 8 ? word.toDouble(&isExact)
                                               : 0;
        if (isExact && std::isfinite(exact)) {
            m_words = ahead;
            return exact;
        }
        if (const auto value = m_words.nextNumber())
            return *value;
        refusePly(u"expected a number, found \"%1\""_s.arg(QString::fromUtf8(word.left(40))));
    }

    [[noreturn]] static void refuseAsShort()
    {
        throw ModelError(u"the file is cut short: it has fewer values than its header promises"_s);
    }

    QByteArrayView m_bytes;
    Words m_words;
    bool m_isText;
    bool m_bigEndian;
};

PlyFile::Element readElementLine(Words words, const Limits &limits)
{
    const QByteArray name = words.next().toByteArray();
    bool isCount = false;
    const std::int64_t count = words.next().toUInt(&isCount);
    if (!isCount)
        refusePly(u"the element %1 has no count"_s.arg(QString::fromUtf8(name)));
    limits.checkTriangles(name == "face" ? count : count / 3);
    return {name, static_cast<std::size_t>(count)};
}

} // namespace

std::span<const double> PlyFile::Property::at(std::size_t row) const
{
    if (ends.empty())
        return std::span(values).subspan(row, 1);
    const std::size_t start = row == 0 ? 0 : ends[row - 1];
    return std::span(values).subspan(start, ends[row] - start);
}

const PlyFile::Property *PlyFile::Element::find(std::initializer_list<QByteArrayView> names) const
{
    for (const QByteArrayView wanted : names) {
        if (const auto found = std::ranges::find(properties, wanted.toByteArray(), &Property::name);
            found != properties.end())
            return &*found;
    }
    return nullptr;
}

PlyFile::PlyFile(const QByteArray &bytes, const Limits &limits)
{
    Words header(bytes);
    QByteArray format;
    std::vector<std::vector<PlyColumn>> columns;
    std::int64_t values = 0;
    for (QByteArray keyword; keyword != "end_header";) {
        keyword = header.next().toByteArray().toLower();
        const QByteArray line = header.restOfLine().toByteArray();
        const QByteArray lower = line.toLower();
        Words words(lower);
        if (keyword.isEmpty()) {
            refusePly(u"it has no end_header"_s);
        } else if (keyword == "comment") {
            comments << line;
        } else if (keyword == "format") {
            format = words.next().toByteArray();
        } else if (keyword == "element") {
            elements.push_back(readElementLine(words, limits));
            columns.emplace_back();
        } else if (keyword == "property" && !elements.empty()) {
            const QByteArrayView first = words.next();
            const PlyType *length = first == "list" ? typeNamed(words.next()) : nullptr;
            const PlyType *type = typeNamed(length ? words.next() : first);
            columns.back().push_back({type, length});
            elements.back().properties.push_back({words.next().toByteArray(), type->fullScale});
            values += static_cast<std::int64_t>(elements.back().count);
        }
    }
    checkLength(bytes, values);

    const QByteArrayView rest = header.rest();
    PlyBody body(rest.mid(rest.startsWith("\r\n") ? 2 : 1), format);
    for (std::size_t i = 0; i < elements.size(); ++i)
        body.readRows(elements[i], columns[i]);
}

const PlyFile::Element &PlyFile::element(QByteArrayView name) const
{
    static const Element none;
    const auto found = std::ranges::find(elements, name.toByteArray(), &Element::name);
    return found == elements.end() ? none : *found;
}

} // namespace viewfit::foreign
