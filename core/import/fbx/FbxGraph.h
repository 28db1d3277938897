#pragma once

#include "import/fbx/FbxFile.h"

namespace viewfit::foreign {

/// Indexes a file's objects, and the connections from each to those that it belongs to.
class FbxGraph
{
public:
    using Record = FbxFile::Record;

    struct Connection
    {
        const Record *record;
        const Record *child;
        const Record *parent;
        QByteArray property;
    };

    /// The file must outlive it.
    explicit FbxGraph(const FbxFile &file);

    /// Returns the connections between objects of these two kinds.
    std::vector<Connection> connections(QByteArrayView child, QByteArrayView parent) const;
    double property(const Record &object, QByteArrayView name, double fallback) const;
    /// Returns the record that holds the properties which objects of a class leave out. It may be empty.
    const Record &templateOf(QByteArrayView className) const;
    QString nameOf(const Record &object) const;

private:
    const FbxFile &m_file;
    std::vector<Connection> m_connections;
};

} // namespace viewfit::foreign
