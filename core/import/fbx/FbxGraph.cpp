#include "import/fbx/FbxGraph.h"

using namespace Qt::StringLiterals;

namespace viewfit::foreign {

FbxGraph::FbxGraph(const FbxFile &file) : m_file(file)
{
    std::map<QByteArray, const Record *> objects;
    for (const Record &object : file.root()["Objects"].children)
        objects[file.words(object).value(0)] = &object;
    for (const Record &record : file.root()["Connections"].children) {
        const QByteArrayList words = file.words(record);
        const auto child = objects.find(words.value(1));
        const auto parent = objects.find(words.value(2));
        if (child != objects.end() && parent != objects.end())
            m_connections.push_back({&record, child->second, parent->second, words.value(3)});
    }
}

std::vector<FbxGraph::Connection> FbxGraph::connections(QByteArrayView child, QByteArrayView parent) const
{
    std::vector<Connection> found;
    std::ranges::copy_if(m_connections, std::back_inserter(found), [&](const Connection &each) {
        return each.child->name == child && each.parent->name == parent;
    });
    return found;
}

double FbxGraph::property(const Record &object, QByteArrayView name, double fallback) const
{
    for (const Record &record : object["Properties70"].children) {
        if (!record.values.contains(name))
            continue;
        if (const QByteArrayList words = m_file.words(record); words.size() > 4 && words[0] == name)
            return words[4].toDouble();
    }
    return fallback;
}

const FbxGraph::Record &FbxGraph::templateOf(QByteArrayView className) const
{
    static const Record none;
    for (const Record &type : m_file.root()["Definitions"].children) {
        for (const Record &record : type.children) {
            if (record.name == "PropertyTemplate" && m_file.words(record).value(0) == className)
                return record;
        }
    }
    return none;
}

QString FbxGraph::nameOf(const Record &object) const
{
    // A text file puts the object's class before its name, and a binary file after it.
    const QString name = QString::fromUtf8(m_file.words(object).value(1));
    return m_file.isBinary() ? name.section(u'\0', 0, 0) : name.section(u"::"_s, 1);
}

} // namespace viewfit::foreign
