#pragma once

#include <nlohmann/json_fwd.hpp>

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace viewfit {

/// Reads an object of hand-written JSON by key, in any letter case. A null counts as left out. Everything
/// here throws an InputError that names the field by its whole path.
class Fields
{
public:
    /// Refuses a key that is not among `keys`. With no `object`, every field is left out.
    Fields(const nlohmann::ordered_json *object, const std::string &name, std::vector<std::string_view> keys);

    /// Returns null if the field is left out.
    const nlohmann::ordered_json *find(std::string_view key) const;
    [[noreturn]] void refuse(std::string_view key, std::string_view cause) const;

    Fields object(std::string_view key, std::vector<std::string_view> keys) const;
    /// Reads a list of at most `most` objects. It is empty if the field is left out.
    std::vector<Fields> objects(std::string_view key, const std::vector<std::string_view> &keys,
                                std::size_t most) const;
    /// Reads a list of three numbers, none of them further from 0 than `most`.
    std::optional<std::array<double, 3>> triple(std::string_view key, double most) const;
    std::optional<double> number(std::string_view key, double min, double max) const;
    std::optional<int> wholeNumber(std::string_view key, int min, int max) const;
    std::optional<bool> flag(std::string_view key) const;
    std::optional<std::string> text(std::string_view key) const;
    std::optional<std::vector<std::string>> texts(std::string_view key) const;
    /// Returns the index of the field's text among `names`.
    std::optional<std::size_t> choice(std::string_view key, std::span<const std::string_view> names) const;

private:
    [[noreturn]] void refuseType(std::string_view key, std::string_view expected) const;

    std::string m_path; ///< It includes the closing dot.
    std::vector<std::string_view> m_keys;
    std::vector<const nlohmann::ordered_json *> m_values; ///< They follow the order of m_keys.
};

} // namespace viewfit
