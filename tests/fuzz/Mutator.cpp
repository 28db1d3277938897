#include <QJsonArray>
#include <QJsonObject>

#include <random>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names these.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t *data, std::size_t size, std::size_t maxSize);
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t *data, std::size_t size, std::size_t maxSize,
                                               unsigned seed);
// NOLINTEND(readability-identifier-naming)

namespace {

using Random = std::minstd_rand;

QJsonValue mutatedLeaf(const QJsonValue &value, Random &random)
{
    constexpr std::array Edges{-1.0, 0.5,  1e-38,  3e38,   -3e38,  1e19,   255.0,  65536.0, 4294967295.0,
                               1e9,  1e15, 5120.0, 5121.0, 5122.0, 5123.0, 5125.0, 5126.0};
    constexpr std::array Words{
        "SCALAR",  "VEC2",        "VEC3",  "VEC4",    "MAT4",       "weights",    "rotation",
        "scale",   "CUBICSPLINE", "BLEND", "INDICES", "OCTAHEDRAL", "QUATERNION", "COLOR",
        "classic", "predictive",  "retry", "marker",  "gpu",        "timing",     "restartGovernor"};
    const QString text = value.toString();
    if (text.startsWith(u"data:")) {
        QByteArray bytes = QByteArray::fromBase64(text.section(u',', 1).toLatin1());
        const auto size = static_cast<std::size_t>(bytes.size());
        if (size > 0)
            LLVMFuzzerMutate(reinterpret_cast<std::uint8_t *>(bytes.data()), size, size);
        return QString("data:;base64," + bytes.toBase64());
    }
    if (value.isBool())
        return !value.toBool();
    if (value.isString())
        return Words[random() % Words.size()];
    return random() % 3 == 0 ? Edges[random() % Edges.size()] : static_cast<double>(random() % 9);
}

/// Changes, drops or repeats one value somewhere within.
QJsonValue mutated(const QJsonValue &value, Random &random)
{
    if (QJsonArray array = value.toArray(); !array.isEmpty()) {
        const auto index = static_cast<qsizetype>(random() % array.size());
        if (random() % 8 == 0)
            array.append(array.at(index));
        else if (random() % 16 == 0)
            array.removeAt(index);
        else
            array[index] = mutated(array.at(index), random);
        return array;
    }
    if (QJsonObject object = value.toObject(); !object.isEmpty()) {
        const auto entry = object.begin() + static_cast<qsizetype>(random() % object.size());
        if (random() % 16 == 0)
            object.erase(entry);
        else
            entry.value() = mutated(entry.value(), random);
        return object;
    }
    return mutatedLeaf(value, random);
}

/// Changes a value in one line, or drops or repeats a line. Empty if that line is no JSON.
QByteArray mutatedLines(const QByteArray &text, Random &random)
{
    QByteArrayList lines = QJsonValue::fromJson(text).isObject() ? QByteArrayList{text} : text.split('\n');
    const auto any = [&] { return static_cast<qsizetype>(random() % lines.size()); };
    // A recording's second line holds the whole state of a run.
    const qsizetype index = lines.size() > 1 && random() % 4 == 0 ? 1 : any();
    const QJsonValue json = QJsonValue::fromJson(lines[index]);
    if (!json.isObject())
        return {};
    if (lines.size() > 2 && random() % 16 == 0)
        lines.removeAt(index);
    else if (lines.size() > 2 && random() % 16 == 0)
        lines.insert(any(), QByteArray(lines[index]));
    else
        lines[index] = mutated(json, random).toJson(QJsonValue::JsonFormat::Compact);
    return lines.join('\n');
}

} // namespace

/// Nearly any change to the bytes of JSON only breaks its syntax, so most changes are made to its values.
// NOLINTNEXTLINE(readability-identifier-naming)
std::size_t LLVMFuzzerCustomMutator(std::uint8_t *data, std::size_t size, std::size_t maxSize, unsigned seed)
{
    Random random(seed);
    const QByteArray before(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size));
    const QByteArray text = random() % 8 != 0 ? mutatedLines(before, random) : QByteArray();
    if (text.isEmpty() || std::cmp_greater(text.size(), maxSize))
        return LLVMFuzzerMutate(data, size, maxSize);
    std::ranges::copy(text, data);
    return static_cast<std::size_t>(text.size());
}
