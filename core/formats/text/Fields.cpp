#include "formats/text/Fields.h"

#include "formats/text/Suggestion.h"
#include "formats/text/UserJson.h"
#include "planner/policy/Format.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace viewfit {

namespace {

using Json = nlohmann::ordered_json;

} // namespace

Fields::Fields(const Json *object, const std::string &name, std::vector<std::string_view> keys)
    : m_path(name.empty() ? name : name + '.'), m_keys(std::move(keys)), m_values(m_keys.size())
{
    if (!object)
        return;
    for (const auto &[key, value] : object->items())
        m_values[indexOfKey(m_path, key, m_keys)] = value.is_null() ? nullptr : &value;
}

const Json *Fields::find(std::string_view key) const
{
    return m_values.at(static_cast<std::size_t>(std::ranges::find(m_keys, key) - m_keys.begin()));
}

void Fields::refuse(std::string_view key, std::string_view cause) const
{
    refuseField(m_path + std::string(key), cause);
}

void Fields::refuseType(std::string_view key, std::string_view expected) const
{
    refuse(key, formatted("expected {}, found {:.60}", expected, find(key)->dump()));
}

Fields Fields::object(std::string_view key, std::vector<std::string_view> keys) const
{
    if (find(key) && !find(key)->is_object())
        refuseType(key, "an object");
    return {find(key), m_path + std::string(key), std::move(keys)};
}

std::vector<Fields> Fields::objects(std::string_view key, const std::vector<std::string_view> &keys,
                                    std::size_t most) const
{
    std::vector<Fields> objects;
    const Json *list = find(key);
    if (!list)
        return objects;
    if (!list->is_array() || !std::all_of(list->begin(), list->end(), std::mem_fn(&Json::is_object)))
        refuseType(key, "a list of objects");
    if (list->size() > most)
        refuse(key, formatted("holds at most {} entries", most));
    for (const Json &object : *list)
        objects.emplace_back(&object, formatted("{}{}[{}]", m_path, key, objects.size()), keys);
    return objects;
}

std::optional<std::array<double, 3>> Fields::triple(std::string_view key, double most) const
{
    const Json *list = find(key);
    if (!list)
        return std::nullopt;
    if (!list->is_array() || list->size() != 3)
        refuseType(key, "three numbers, as in [0, 1.5, -2]");
    std::array<double, 3> values{};
    for (std::size_t axis = 0; axis < values.size(); ++axis) {
        values[axis] = toNumber(m_path + std::string(key), (*list)[axis]);
        if (std::abs(values[axis]) > most)
            refuse(key, formatted("{:.10g} is outside {:.10g} to {:.10g}", values[axis], -most, most));
    }
    return values;
}

std::optional<double> Fields::number(std::string_view key, double min, double max) const
{
    if (!find(key))
        return std::nullopt;
    const double value = toNumber(m_path + std::string(key), *find(key));
    if (value < min || value > max)
        refuse(key, formatted("{:.10g} is outside {:.10g} to {:.10g}", value, min, max));
    return value;
}

std::optional<int> Fields::wholeNumber(std::string_view key, int min, int max) const
{
    const auto value = number(key, min, max);
    if (value && *value != std::floor(*value))
        refuse(key, formatted("{:.15g} is not a whole number", *value));
    return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

std::optional<bool> Fields::flag(std::string_view key) const
{
    if (find(key) && !find(key)->is_boolean())
        refuseType(key, "true or false");
    return find(key) ? std::optional(find(key)->get<bool>()) : std::nullopt;
}

std::optional<std::string> Fields::text(std::string_view key) const
{
    if (find(key) && !find(key)->is_string())
        refuseType(key, "text in quotes");
    return find(key) ? std::optional(find(key)->get<std::string>()) : std::nullopt;
}

std::optional<std::vector<std::string>> Fields::texts(std::string_view key) const
{
    const Json *list = find(key);
    if (list
        && (!list->is_array() || !std::all_of(list->begin(), list->end(), std::mem_fn(&Json::is_string))))
        refuseType(key, "a list of texts in quotes");
    return list ? std::optional(list->get<std::vector<std::string>>()) : std::nullopt;
}

std::optional<std::size_t> Fields::choice(std::string_view key, std::span<const std::string_view> names) const
{
    const auto name = text(key);
    if (!name)
        return std::nullopt;
    const auto found = std::ranges::find(names, lowerCase(*name), lowerCase);
    if (found == names.end())
        refuseType(key, "one of " + Json(std::vector(names.begin(), names.end())).dump());
    return static_cast<std::size_t>(found - names.begin());
}

} // namespace viewfit
