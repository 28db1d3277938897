#include "import/gltf/Document.h"

#include "import/gltf/Meshopt.h"

#include <QTextStream>

#include <QVersionNumber>
#include <QtEndian>

using namespace Qt::StringLiterals;

namespace viewfit::gltf {
namespace {

nlohmann::json parseJson(const QByteArray &bytes)
{
    const QByteArray text = QTextStream(bytes).readAll().toUtf8();
    if (!text.trimmed().startsWith('{'))
        throw ModelError(u"not a glTF file"_s);
    try {
        return nlohmann::json::parse(text.begin(), text.end());
    } catch (const nlohmann::json::exception &error) {
        // The message reads "[json.exception.…] parse error at line…", and ends by quoting the file at any
        // length.
        const QString message =
            QString::fromUtf8(error.what()).section(u"] "_s, 1).section(u"; last read"_s, 0, 0);
        throw ModelError(u"not valid JSON: " + message.left(200));
    }
}

} // namespace

Document::Document(ImportContext &context, QByteArray bytes) : m_context(context), m_file(std::move(bytes))
{
    m_json = parseJson(m_file.startsWith("glTF") ? splitBinary().toByteArray() : m_file);
    m_root = Field(&m_json);
    const Field version = m_root["asset"]["version"];
    if (!version.exists())
        version.refuse(u"is missing, so this is not a glTF file"_s);
    if (version.string().section(u'.', 0, 0) != u"2")
        version.refuse(u"glTF %1 is not supported; export as glTF 2.0"_s.arg(version.string()));
    const Field least = m_root["asset"]["minVersion"];
    if (QVersionNumber::fromString(least.string()).normalized() > QVersionNumber(2))
        least.refuse(u"it needs glTF %1, and Viewfit reads 2.0"_s.arg(least.string()));
}

/// Finds the binary chunk and returns the JSON one.
QByteArrayView Document::splitBinary()
{
    const auto slice = [this](qsizetype start, qsizetype length) {
        if (start + length > m_file.size())
            throw ModelError(u"the file is cut short: it has %L1 bytes and needs %L2"_s.arg(m_file.size())
                                 .arg(start + length));
        return QByteArrayView(m_file).sliced(start, length);
    };
    const auto word = [&](qsizetype start) {
        return qsizetype{qFromLittleEndian<quint32>(slice(start, 4).data())};
    };

    if (word(4) != 2)
        throw ModelError(u"binary glTF %1 is not supported; export as glTF 2.0"_s.arg(word(4)));
    const qsizetype end = slice(0, word(8)).size();
    if (slice(16, 4) != "JSON")
        throw ModelError(u"its first chunk is not JSON"_s);
    const QByteArrayView json = slice(20, word(12));
    const qsizetype next = 20 + json.size();
    if (next + 8 <= end && slice(next + 4, 3) == "BIN")
        m_binaryChunk = slice(next + 8, word(next));
    return json;
}

QByteArrayView Document::viewBytes(const Field &view)
{
    const Field compression = meshoptExtension(view);
    if (!compression.exists())
        return bufferBytes(view);
    QByteArray &plain = m_decompressed[view.path()];
    if (plain.isNull()) {
        spend(compression, compression["count"].count()
                               * std::min<std::size_t>(compression["byteStride"].count(), 256) / 4);
        plain = decodeMeshopt(compression, bufferBytes(compression));
    }
    return plain;
}

QByteArrayView Document::bufferBytes(const Field &range)
{
    const std::size_t index = range["buffer"].indexInto(m_root["buffers"]);
    const Field uri = m_root["buffers"].at(index)["uri"];
    if (!uri.exists() && (index > 0 || m_binaryChunk.isNull()))
        uri.refuse(u"is missing, and no binary chunk stands in for it"_s);
    if (uri.exists() && !m_buffers.contains(index))
        m_buffers[index] = uriBytes(uri);
    const QByteArrayView buffer = uri.exists() ? QByteArrayView(m_buffers[index]) : m_binaryChunk;

    const auto offset = static_cast<qsizetype>(range["byteOffset"].count(0));
    const auto length = static_cast<qsizetype>(range["byteLength"].count());
    if (offset + length > buffer.size()) {
        const QString name = uri.exists() && !isDataUri(uri.string()) ? uri.string() : u"its buffer"_s;
        range.refuse(
            u"it ends at byte %L1, but %3 has only %L2"_s.arg(offset + length).arg(buffer.size()).arg(name));
    }
    return buffer.sliced(offset, length);
}

QByteArray Document::uriBytes(const Field &uri) const
{
    const QString text = uri.string();
    if (isDataUri(text)) {
        const qsizetype comma = text.indexOf(u',');
        const QByteArray data = QByteArray::fromPercentEncoding(QStringView(text).mid(comma + 1).toLatin1());
        return text.left(comma).endsWith(u"base64", Qt::CaseInsensitive) ? QByteArray::fromBase64(data)
                                                                         : data;
    }
    try {
        return m_context.readSideFile(text);
    } catch (const ModelError &error) {
        error.rethrowAbout(uri.path() + u": " + ImportContext::shownName(text));
    }
}

void Document::spend(const Field &field, std::size_t values)
{
    const std::int64_t most = m_context.limits().values();
    m_valuesSpent += values;
    if (std::cmp_greater(m_valuesSpent, most))
        throw LimitError(field.path() + u": the model holds more than the limit of %L1 values"_s.arg(most));
}

} // namespace viewfit::gltf
