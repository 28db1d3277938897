#include "import/gltf/Field.h"

#include "asset/model/ModelError.h"

#include <cmath>
#include <limits>

using namespace Qt::StringLiterals;

namespace viewfit::gltf {

using Json = nlohmann::json;

Field::Field(const Json *value, QString path) : m_value(value), m_path(std::move(path)) {}

void Field::refuse(const QString &cause) const
{
    throw ModelError(m_path + u": " + cause);
}

bool Field::expect(bool (Json::*isOfType)() const noexcept, const char *description) const
{
    if (exists() && !(m_value->*isOfType)())
        refuse(u"expected "_s + QLatin1StringView(description));
    return exists();
}

Field Field::operator[](const char *key) const
{
    const QLatin1StringView name(key);
    const bool found = expect(&Json::is_object, "an object") && m_value->contains(key);
    return Field(found ? &m_value->at(key) : nullptr,
                 m_path.isEmpty() ? QString(name) : m_path + u'.' + name);
}

std::size_t Field::size() const
{
    return expect(&Json::is_array, "an array") ? m_value->size() : 0;
}

Field Field::at(std::size_t index) const
{
    return Field(index < size() ? &m_value->at(index) : nullptr,
                 m_path + u'[' + QString::number(index) + u']');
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
    return expect(&Json::is_string, "text") ? QString::fromStdString(m_value->get<std::string>()) : fallback;
}

bool Field::boolean() const
{
    return expect(&Json::is_boolean, "true or false") && m_value->get<bool>();
}

float Field::number(float fallback) const
{
    return static_cast<float>(preciseNumber(fallback));
}

double Field::preciseNumber(double fallback) const
{
    const double value = expect(&Json::is_number, "a number") ? m_value->get<double>() : fallback;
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
    const double value = m_value->is_number() ? m_value->get<double>() : -1;
    if (value < 0 || value != std::floor(value) || value > std::numeric_limits<std::uint32_t>::max())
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
