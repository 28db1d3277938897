#include "import/fbx/FbxFile.h"

#include <QtEndian>

#include <cmath>

using namespace Qt::StringLiterals;

namespace viewfit::foreign {

namespace {

constexpr qsizetype FbxHeaderBytes = 27;

QByteArrayView take(QByteArrayView &bytes, quint64 count)
{
    if (std::cmp_greater(count, bytes.size()))
        throw ModelError(u"not a sound FBX file: it is damaged or cut short"_s);
    const QByteArrayView taken = bytes.first(static_cast<qsizetype>(count));
    bytes.slice(taken.size());
    return taken;
}

template <typename Number>
Number take(QByteArrayView &bytes)
{
    return qFromLittleEndian<Number>(take(bytes, sizeof(Number)).data());
}

template <typename Number>
QByteArray bytesOfNumber(Number number)
{
    QByteArray bytes(sizeof(Number), 0);
    qToLittleEndian(number, bytes.data());
    return bytes;
}

/// Returns nothing for a type that is not a single number or string.
std::optional<QByteArray> takeWord(QByteArrayView &values)
{
    switch (take<char>(values)) {
    case 'C':
        return QByteArray::number(take<quint8>(values));
    case 'Y':
        return QByteArray::number(take<qint16>(values));
    case 'I':
        return QByteArray::number(take<qint32>(values));
    case 'L':
        return QByteArray::number(take<qint64>(values));
    case 'F':
        return QByteArray::number(take<float>(values));
    case 'D':
        return QByteArray::number(take<double>(values));
    case 'S':
        return take(values, take<quint32>(values)).toByteArray();
    default:
        return std::nullopt;
    }
}

/// Returns the place just past the string or the comment that starts here.
qsizetype endOfSkipped(const QByteArray &text, qsizetype start)
{
    const auto isEnd = [isString = text[start] == '"'](char letter) {
        return isString ? letter == '"' : letter == '\n' || letter == '\r';
    };
    return std::min<qsizetype>(std::find_if(text.begin() + start + 1, text.end(), isEnd) + 1 - text.begin(),
                               text.size());
}

} // namespace

const FbxFile::Record &FbxFile::Record::operator[](QByteArrayView child) const
{
    static const Record none;
    const auto found = std::ranges::find(children, child, &Record::name);
    return found == children.end() ? none : *found;
}

FbxFile::FbxFile(QByteArray bytes, const Limits &limits) : m_bytes(std::move(bytes)), m_limits(limits)
{
    if (!m_bytes.startsWith("Kaydara")) {
        qsizetype place = 0;
        m_root.children = parseText(place, 0);
        return;
    }
    QByteArrayView header(m_bytes);
    take(header, FbxHeaderBytes - 4);
    m_offsetBytes = take<quint32>(header) >= 7500 ? 8 : 4;
    m_root.children = parseBinary(FbxHeaderBytes, m_bytes.size(), 0);
}

/// Parses up to the brace that closes this list.
std::vector<FbxFile::Record> FbxFile::parseText(qsizetype &place, int depth) const
{
    m_limits.checkDepth(depth);
    std::vector<Record> records;
    const char *text = m_bytes.constData();
    bool isOpen = false;
    const auto closeValues = [&](const char *end) {
        if (std::exchange(isOpen, false)) {
            Record &last = records.back();
            last.values = {last.values.data(), end};
            last.whole = {last.name.data(), end};
        }
    };
    while (place < m_bytes.size()) {
        const char *here = text + place;
        place = *here == '"' || *here == ';' ? endOfSkipped(m_bytes, place) : place + 1;
        if (*here == ':') {
            const char *name = here;
            while (name > text && (std::isalnum(static_cast<uchar>(name[-1])) != 0 || name[-1] == '_'))
                --name;
            closeValues(name);
            records.push_back({{name, here}, {here + 1, here + 1}});
            isOpen = true;
        } else if (*here == '{') {
            closeValues(here);
            Record &parent = records.empty() ? records.emplace_back(Record{{here, here}}) : records.back();
            parent.children = parseText(place, depth + 1);
            parent.whole = {parent.name.data(), text + place};
        } else if (*here == '}') {
            closeValues(here);
            return records;
        }
    }
    closeValues(text + place);
    return records;
}

std::vector<FbxFile::Record> FbxFile::parseBinary(qsizetype place, qsizetype end, int depth) const
{
    m_limits.checkDepth(depth);
    std::vector<Record> records;
    while (place < end) {
        QByteArrayView rest = QByteArrayView(m_bytes).first(end).sliced(place);
        const auto offset = [&] { return m_offsetBytes == 8 ? take<quint64>(rest) : take<quint32>(rest); };
        const quint64 recordEnd = offset();
        if (recordEnd == 0) // A null record closes a list.
            break;
        Record &record = records.emplace_back();
        record.valueCount = static_cast<quint32>(offset());
        const quint64 valueBytes = offset();
        record.name = take(rest, take<quint8>(rest));
        record.values = take(rest, valueBytes);
        const qsizetype nested = end - rest.size();
        const qsizetype next = nested + take(rest, recordEnd - static_cast<quint64>(nested)).size();
        record.whole = QByteArrayView(m_bytes).first(next).sliced(place);
        record.children = parseBinary(nested, next, depth + 1);
        place = next;
    }
    return records;
}

QByteArrayList FbxFile::words(const Record &record) const
{
    QByteArrayList list;
    QByteArrayView rest = record.values;
    if (isBinary()) {
        for (std::optional<QByteArray> word; !rest.isEmpty() && (word = takeWord(rest));)
            list << *word;
        return list;
    }
    for (rest = rest.trimmed(); !rest.isEmpty(); rest = rest.trimmed()) {
        const char first = rest.front();
        const QByteArrayView ends = first == '"' ? "\"" : first == ';' ? QByteArrayView("\r\n") : ",;\r\n";
        const auto *end =
            std::find_first_of(rest.begin() + (first == ',' ? 0 : 1), rest.end(), ends.begin(), ends.end());
        if (first != ',' && first != ';')
            list << (first == '"' ? QByteArrayView(rest.begin() + 1, end)
                                  : QByteArrayView(rest.begin(), end).trimmed())
                        .toByteArray();
        rest = {end == rest.end() || *end == ';' ? end : end + 1, rest.end()};
    }
    return list;
}

std::vector<double> FbxFile::numbers(const Record &record) const
{
    std::vector<double> list;
    if (!isBinary()) {
        for (const QByteArray &word : words(record["a"]))
            list.push_back(word.toDouble());
    } else if (QByteArrayView rest = record.values; !rest.isEmpty()) {
        const char type = take<char>(rest);
        const qint64 size = qint64{take<quint32>(rest)} * (type == 'l' || type == 'd' ? 8 : 4);
        const bool isDeflated = take<quint32>(rest) == 1;
        QByteArray data = take(rest, take<quint32>(rest)).toByteArray();
        if (size > m_limits.values())
            throw LimitError(u"an array holds more than the limit of %L1 bytes"_s.arg(m_limits.values()));
        if (isDeflated)
            data = qUncompress(bytesOfNumber(qbswap(static_cast<quint32>(size))) + data);
        QByteArrayView all(data);
        for (QByteArrayView items = take(all, static_cast<quint64>(size)); !items.isEmpty();)
            list.push_back(type == 'l'   ? static_cast<double>(take<qint64>(items))
                           : type == 'd' ? take<double>(items)
                           : type == 'f' ? double{take<float>(items)}
                                         : take<qint32>(items));
    }
    return list;
}

void FbxFile::setNumbers(const Record &record, const std::vector<double> &numbers, bool whole)
{
    QByteArray data;
    for (const double number : numbers) {
        if (isBinary())
            data += whole ? bytesOfNumber<qint64>(std::llround(number))
                          : bytesOfNumber(static_cast<float>(number));
        else
            data += (data.isEmpty() ? "" : ",")
                    + (whole ? QByteArray::number(std::llround(number)) : QByteArray::number(number, 'g', 9));
    }
    const auto count = static_cast<quint32>(numbers.size());
    if (isBinary())
        m_edits[&record] = (whole ? 'l' : 'f') + bytesOfNumber(count) + bytesOfNumber(0U)
                           + bytesOfNumber(static_cast<quint32>(data.size())) + data;
    else
        m_edits[&record] =
            record.name.toByteArray() + ": *" + QByteArray::number(count) + " {\na: " + data + "\n}\n";
}

QByteArray FbxFile::bytes() const
{
    if (m_edits.empty())
        return m_bytes;
    QByteArray out;
    const char *copied = m_bytes.constData();
    if (isBinary()) {
        out = m_bytes.first(FbxHeaderBytes);
        for (const Record &record : m_root.children)
            writeBinary(record, out);
        copied = m_root.children.back().whole.end();
    } else {
        writeText(m_root, copied, out);
    }
    return out.append(QByteArrayView(copied, m_bytes.constEnd()));
}

void FbxFile::writeText(const Record &record, const char *&copied, QByteArray &out) const
{
    if (const auto edit = m_edits.find(&record); edit != m_edits.end()) {
        out.append(QByteArrayView(std::exchange(copied, record.whole.end()), record.whole.begin()))
            .append(edit->second);
        return;
    }
    for (const Record &child : record.children)
        writeText(child, copied, out);
}

void FbxFile::writeBinary(const Record &record, QByteArray &out) const
{
    const auto edit = m_edits.find(&record);
    if (edit != m_edits.end() && edit->second.isEmpty())
        return;
    const QByteArrayView values = edit == m_edits.end() ? record.values : QByteArrayView(edit->second);
    const auto offset = [this](qint64 value) { return bytesOfNumber(value).first(m_offsetBytes); };
    const qsizetype start = out.size();
    out +=
        offset(0) + offset(record.valueCount) + offset(values.size()) + static_cast<char>(record.name.size());
    out.append(record.name).append(values);
    for (const Record &child : record.children)
        writeBinary(child, out);
    out.append(
        QByteArrayView(record.children.empty() ? record.values.end() : record.children.back().whole.end(),
                       record.whole.end()));
    out.replace(start, m_offsetBytes, offset(out.size()));
}

} // namespace viewfit::foreign
