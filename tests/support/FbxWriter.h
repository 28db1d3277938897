#pragma once

#include <QDataStream>
#include <QRegularExpression>
#include <QVariant>

namespace viewfit::test {

/// An FBX record, to be written as text or as binary.
struct Record
{
    QByteArray name;
    QVariantList values;
    std::vector<Record> children;
    char arrayType = 0; ///< If its values are one array: i, l, f or d.

    QByteArray text() const
    {
        QByteArrayList words;
        for (const QVariant &value : values)
            words << (value.typeId() == QMetaType::QString ? '"' + value.toByteArray() + '"'
                                                           : value.toByteArray());
        if (arrayType != 0)
            return name + ": *" + QByteArray::number(words.size()) + " {\na: " + words.join(",\n") + "\n}\n";
        QByteArray inner;
        for (const Record &child : children)
            inner += child.text();
        return name + ": " + words.join(", ")
               + (children.empty() ? "\n" : " {\n;a: comment }\n" + inner + "}\n");
    }

    QByteArray binaryValues() const
    {
        QByteArray bytes;
        QDataStream out(&bytes, QIODevice::WriteOnly);
        out.setByteOrder(QDataStream::LittleEndian);
        out.setFloatingPointPrecision(arrayType == 'f' ? QDataStream::SinglePrecision
                                                       : QDataStream::DoublePrecision);
        for (const QVariant &value : values) {
            const char own = value.typeId() == QMetaType::QString  ? 's'
                             : value.typeId() == QMetaType::Double ? 'd'
                             : value.typeId() == QMetaType::Int    ? 'i'
                                                                   : 'l';
            const char type = arrayType != 0 ? arrayType : own;
            if (arrayType == 0)
                out << static_cast<quint8>(type - 'a' + 'A');
            if (type == 's')
                out << QString(value.toString())
                           .replace(QRegularExpression("(.*)::(.*)"), QString("\\2") + QChar(0) + "\x01\\1")
                           .toUtf8()
                           .leftJustified(1);
            else if (type == 'i')
                out << value.toInt();
            else if (type == 'l')
                out << value.toLongLong();
            else
                out << value.toDouble();
        }
        return bytes;
    }

    void writeTo(QDataStream &out) const
    {
        QByteArray stored = binaryValues();
        if (arrayType != 0) {
            const QByteArray deflated = qCompress(stored).mid(4);
            const std::array<quint32, 3> head{static_cast<quint32>(values.size()), 1,
                                              static_cast<quint32>(deflated.size())};
            stored =
                arrayType + QByteArray(reinterpret_cast<const char *>(head.data()), sizeof(head)) + deflated;
        }
        const qint64 start = out.device()->pos();
        out << qint64{0} << qint64{arrayType != 0 ? 1 : values.size()} << qint64{stored.size()}
            << static_cast<quint8>(name.size());
        out.device()->write(name + stored);
        for (const Record &child : children)
            child.writeTo(out);
        out.device()->write(QByteArray(children.empty() ? 0 : 25, 0));
        const qint64 end = out.device()->pos();
        out.device()->seek(start);
        out << end;
        out.device()->seek(end);
    }
};

inline Record setting(const QString &name, const QString &type, const QVariantList &values)
{
    return {"P", QVariantList{name, type, "", "A"} + values};
}

/// Builds a file of triangles.
class FbxWriter
{
public:
    qint64 add(const QByteArray &kind, const QString &name, const QString &subtype,
               std::vector<Record> children)
    {
        children.push_back({"Version", {100}});
        m_objects.push_back({kind, {++m_id, kind + "::" + name, subtype}, std::move(children)});
        return m_id;
    }

    void connect(qint64 child, qint64 parent, const QString &property = {})
    {
        m_connections.push_back({"C", property.isEmpty() ? QVariantList{"OO", child, parent}
                                                         : QVariantList{"OP", child, parent, property}});
    }

    qint64 addTriangle(const QString &name, qint64 parent = 0, std::vector<Record> properties = {})
    {
        properties.push_back(setting("InheritType", "enum", {1}));
        const qint64 model = add("Model", name, "Mesh", {{"Properties70", {}, std::move(properties)}});
        const Record materials{"LayerElementMaterial",
                               {0},
                               {{"MappingInformationType", {"AllSame"}},
                                {"ReferenceInformationType", {"IndexToDirect"}},
                                {"Materials", {0}, {}, 'i'}}};
        const Record layer{
            "Layer", {0}, {{"LayerElement", {}, {{"Type", {"LayerElementMaterial"}}, {"TypedIndex", {0}}}}}};
        connect(add("Geometry", {}, "Mesh",
                    {{"Vertices", {0, 0, 0, 1, 0, 0, 0, 1, 0}, {}, 'd'},
                     {"PolygonVertexIndex", {0, 1, -3}, {}, 'i'},
                     materials,
                     layer}),
                model);
        connect(model, parent);
        return model;
    }

    /// From 0 to 8 over two seconds.
    void animate(qint64 model, const QString &property, int flags, const QVariantList &data = {0, 0, 0, 0})
    {
        const qint64 layer = add("AnimationLayer", "base", {}, {});
        connect(layer, add("AnimationStack", "take", {}, {}));
        const qint64 track = add("AnimationCurveNode", "T", {}, {});
        connect(track, layer);
        connect(track, model, property);
        connect(add("AnimationCurve", {}, {},
                    {{"KeyTime", {0, qint64{92'372'316'000}}, {}, 'l'},
                     {"KeyValueFloat", {0, 8}, {}, 'f'},
                     {"KeyAttrFlags", {flags}, {}, 'i'},
                     {"KeyAttrDataFloat", data, {}, 'f'},
                     {"KeyAttrRefCount", {2}, {}, 'i'}}),
                track, "d|X");
    }

    QByteArray bytes(bool binary) const
    {
        const std::array<Record, 4> top{
            {{"FBXHeaderExtension", {}, {{"FBXVersion", {7500}}}},
             {"GlobalSettings", {}, {{"Properties70", {}, {setting("TimeMode", "enum", {6})}}}},
             {"Objects", {}, m_objects},
             {"Connections", {}, m_connections}}};
        QByteArray file = binary ? QByteArray("Kaydara FBX Binary  \0\x1A\0\x4C\x1D\0\0", 27)
                                 : "; FBX 7.5.0 project file\n";
        QDataStream out(&file, QIODevice::ReadWrite);
        out.device()->seek(file.size());
        out.setByteOrder(QDataStream::LittleEndian);
        for (const Record &record : top) {
            if (binary)
                record.writeTo(out);
            else
                out.device()->write(record.text());
        }
        return file + QByteArray(binary ? 160 : 0, 0);
    }

private:
    qint64 m_id = 10;
    std::vector<Record> m_objects;
    std::vector<Record> m_connections;
};

} // namespace viewfit::test
