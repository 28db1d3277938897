#pragma once

#include "import/ImportContext.h"
#include "import/gltf/Field.h"

#include <map>

namespace viewfit::gltf {

inline bool isDataUri(const QString &uri)
{
    return uri.startsWith(u"data:", Qt::CaseInsensitive);
}

/// Holds a .glb or .gltf file's JSON and the bytes that it points to. Throws ModelError.
class Document
{
public:
    Document(ImportContext &context, QByteArray bytes);
    ~Document() = default;
    Q_DISABLE_COPY_MOVE(Document)

    Field operator[](const char *key) const { return m_root[key]; }
    ImportContext &context() const { return m_context; }

    /// Returns the decompressed bytes of an item of bufferViews. They live as long as the document.
    QByteArrayView viewBytes(const Field &view);
    /// Returns the bytes behind a data URI or a relative path.
    QByteArray uriBytes(const Field &uri) const;

    /// Counts values about to be decoded, and refuses once their total is past the limit.
    void spend(const Field &field, std::size_t values);

private:
    QByteArrayView splitBinary();
    /// `range` has a buffer, a byteOffset and a byteLength.
    QByteArrayView bufferBytes(const Field &range);

    ImportContext &m_context;
    QByteArray m_file;
    QByteArrayView m_binaryChunk;
    nlohmann::json m_json;
    Field m_root;
    std::map<std::size_t, QByteArray> m_buffers;
    std::map<QString, QByteArray> m_decompressed; ///< The key is the view's path.
    std::size_t m_valuesSpent = 0;
};

} // namespace viewfit::gltf
