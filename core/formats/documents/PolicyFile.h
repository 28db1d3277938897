#pragma once

#include "planner/policy/Policy.h"

#include <nlohmann/json_fwd.hpp>

namespace viewfit {

/// A policy with every tunable in it takes about 2 kB.
constexpr std::size_t MaxPolicyBytes = 1 << 20;

/// Reads any subset of the tunables, the governor and the profiles from UTF-8 JSON; the rest keep their
/// defaults. Keys match in any letter case, and comments are allowed. Throws an InputError that starts with
/// `fileName`.
Policy parsePolicy(std::string_view text, std::string_view fileName);

/// Writes every tunable in the table's order, in the form that parsePolicy() reads.
nlohmann::ordered_json toJson(const Policy &policy);

} // namespace viewfit
