#include "import/gltf/Field.h"

#include "asset/model/ModelError.h"

#include <QJsonArray>

#include <cmath>
#include <limits>

using namespace Qt::StringLiterals;

namespace viewfit::gltf {

Field::Field(QJsonValue value, QString path) : m_value(std::move(value)), m_path(std::move(path)) {}

void Field::refuse(const QString &cause) const
{
    throw ModelError(m_path + u": " + cause);
}

void Field::expect(QJsonValue::Type type, const char *description) const
{
    if (exists() && m_value.type() != type)
        refuse(u"expected "_s + QLatin1StringView(description));
}

Field Field::operator[](const char *key) const
{
    expect(QJsonValue::Object, "an object");
    const QLatin1StringView name(key);
    return Field(m_value[name], m_path.isEmpty() ? QString(name) : m_path + u'.' + name);
}

std::size_t Field::size() const
{
    expect(QJsonValue::Array, "an array");
    return static_cast<std::size_t>(m_value.toArray().size());
}

Field Field::at(std::size_t index) const
{
    return Field(m_value[static_cast<qsizetype>(index)], m_path + u'[' + QString::number(index) + u']');
}

std::vector<Field> Field::items() const
{
    std::vector<Field> fields(size());
    for (std::size_t i = 0; i < fields.size(); ++i)
        fields[i] = at(i);
    return fields;
}

QString Field::string(const QString &fallback) const
{
    expect(QJsonValue::String, "text");
    return m_value.toString(fallback);
}

bool Field::boolean() const
{
    expect(QJsonValue::Bool, "true or false");
    return m_value.toBool();
}

float Field::number(float fallback) const
{
    return static_cast<float>(preciseNumber(fallback));
}

double Field::preciseNumber(double fallback) const
{
    expect(QJsonValue::Double, "a number");
    const double value = m_value.toDouble(fallback);
    if (std::abs(value) > std::numeric_limits<float>::max())
        refuse(u"%1 is too large"_s.arg(value));
    return value;
}

std::size_t Field::count(std::optional<std::size_t> fallback) const
{
    if (!exists() && fallback)
        return *fallback;
    if (!exists())
        refuse(u"is missing"_s);
    const qint64 value = m_value.toInteger(-1);
    if (value < 0 || value > std::numeric_limits<std::uint32_t>::max())
        refuse(u"expected a whole number from 0 to 4,294,967,295"_s);
    return static_cast<std::size_t>(value);
}

void Field::readNumbers(std::span<float> values) const
{
    if (!exists())
        return;
    if (size() != values.size())
        refuse(u"expected %1 numbers, found %2"_s.arg(values.size()).arg(size()));
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = at(i).number(values[i]);
}

QVector3D Field::vector(QVector3D fallback) const
{
    std::array values{fallback.x(), fallback.y(), fallback.z()};
    readNumbers(values);
    return {values[0], values[1], values[2]};
}

std::size_t Field::indexInto(const Field &array) const
{
    const std::size_t index = count();
    if (index >= array.size())
        refuse(u"%1 is out of range, since %2 has %3"_s.arg(QString::number(index), array.path(),
                                                            QString::number(array.size())));
    return index;
}

} // namespace viewfit::gltf
