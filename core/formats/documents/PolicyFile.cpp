#include "formats/documents/PolicyFile.h"

#include "formats/text/InputError.h"
#include "formats/text/UserJson.h"
#include "planner/policy/Format.h"

#include <nlohmann/json.hpp>

namespace viewfit {
namespace {

using Json = nlohmann::ordered_json;

constexpr int PolicyVersion = 1;

double readNumber(const Tunable &tunable, const Json &value)
{
    const double number = toNumber(tunable.key, value);
    if (const auto cause = checkValue(tunable, number))
        refuseField(tunable.key, *cause);
    return number;
}

template <typename Number>
void read(Number &field, const Tunable &tunable, const Json &value)
{
    field = static_cast<Number>(readNumber(tunable, value));
}

void read(Ladder &field, const Tunable &tunable, const Json &value)
{
    if (!value.is_array() || value.size() > Ladder::Capacity)
        refuseField(tunable.key, formatted("expected a list of up to {} numbers", Ladder::Capacity));
    field = {};
    for (const Json &rung : value)
        field.insert(readNumber(tunable, rung));
}

template <typename Number>
Json toJsonValue(Number value)
{
    return value;
}

Json toJsonValue(const Ladder &ladder)
{
    return std::vector(ladder.begin(), ladder.end());
}

} // namespace

Policy parsePolicy(std::string_view text, std::string_view fileName)
try {
    if (text.size() > MaxPolicyBytes)
        throw InputError("over 1 MB, which is too large for a policy");

    const Json json = parseUserJson(text);
    if (!json.is_object())
        throw InputError(
            formatted(R"(expected an object such as {{"maxPixelRatio": 1.5}}, found {})", json.type_name()));
    checkVersion(json, PolicyVersion);

    std::vector<std::string_view> keys;
    for (const Tunable &tunable : tunables())
        keys.push_back(tunable.key);
    keys.emplace_back("version");

    Policy policy;
    for (const auto &[key, value] : json.items()) {
        if (const std::size_t index = indexOfKey("", key, keys); index < tunables().size()) {
            const Tunable &tunable = tunables()[index];
            std::visit([&](auto field) { read(policy.*field, tunable, value); }, tunable.field);
        }
    }
    if (const auto problem = validate(policy))
        refuseField(problem->key, problem->cause);
    return policy;
} catch (const InputError &error) {
    throw InputError(formatted("{}: {}", fileName, error.what()));
}

Json toJson(const Policy &policy)
{
    Json json{{"version", PolicyVersion}};
    for (const Tunable &tunable : tunables())
        std::visit([&](auto field) { json[tunable.key] = toJsonValue(policy.*field); }, tunable.field);
    return json;
}

} // namespace viewfit
