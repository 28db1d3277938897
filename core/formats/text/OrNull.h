#pragma once

#include <nlohmann/json.hpp>

#include <optional>

namespace viewfit {

template <typename Value>
nlohmann::ordered_json orNull(const std::optional<Value> &value)
{
    return value ? nlohmann::ordered_json(*value) : nlohmann::ordered_json();
}

} // namespace viewfit
