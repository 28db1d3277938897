#include "formats/documents/PolicyFile.h"

#include "formats/text/Fields.h"
#include "formats/text/InputError.h"
#include "formats/text/UserJson.h"
#include "planner/policy/Format.h"

#include <cmath>
#include <nlohmann/json.hpp>

namespace viewfit {
namespace {

using Json = nlohmann::ordered_json;

constexpr int PolicyVersion = 2;
constexpr std::size_t MaxNameBytes = 200;
constexpr std::size_t MaxGpuNames = 200;

struct ConditionKey
{
    std::string_view key;
    std::optional<double> Profile::Conditions::*field;
    double most;
};

/// Each least value is followed by its greatest.
constexpr auto ConditionKeys = std::to_array<ConditionKey>({
    {"minShortSide", &Profile::Conditions::minShortSide, Canvas::MaxSide},
    {"maxShortSide", &Profile::Conditions::maxShortSide, Canvas::MaxSide},
    {"minLongSide", &Profile::Conditions::minLongSide, Canvas::MaxSide},
    {"maxLongSide", &Profile::Conditions::maxLongSide, Canvas::MaxSide},
    {"minPixelRatio", &Profile::Conditions::minPixelRatio, Canvas::MaxPixelRatio},
    {"maxPixelRatio", &Profile::Conditions::maxPixelRatio, Canvas::MaxPixelRatio},
    {"minMemoryGB", &Profile::Conditions::minMemoryGB, Hardware::MaxMemoryGB},
    {"maxMemoryGB", &Profile::Conditions::maxMemoryGB, Hardware::MaxMemoryGB},
});

std::vector<std::string_view> keysOf(const auto &table, std::vector<std::string_view> more = {})
{
    for (const auto &entry : table)
        more.push_back(entry.key);
    return more;
}

/// `path` leads to the object that holds the value, as in "profiles[2].set.".
Ladder readValues(const std::string &path, const Tunable &tunable, const Json &value)
{
    const std::string field = path + std::string(tunable.key);
    if (tunable.isList() && (!value.is_array() || value.size() > Ladder::Capacity))
        refuseField(field, formatted("expected a list of up to {} numbers", Ladder::Capacity));
    Ladder values;
    for (const Json &each : tunable.isList() ? value : Json::array({value})) {
        const double number = toNumber(field, each);
        if (const auto cause = checkValue(tunable, number))
            refuseField(field, *cause);
        values.insert(number);
    }
    return values;
}

Profile::Conditions readConditions(const Fields &profile)
{
    const Fields fields = profile.object("when", keysOf(ConditionKeys, {"gpu", "landscape"}));
    Profile::Conditions when;
    for (const ConditionKey &bound : ConditionKeys)
        when.*bound.field = fields.number(bound.key, 0, bound.most);
    for (std::size_t i = 0; i < ConditionKeys.size(); i += 2) {
        if (const auto most = when.*ConditionKeys[i + 1].field; most && when.*ConditionKeys[i].field > most)
            fields.refuse(ConditionKeys[i].key,
                          formatted("is above {}, so no device can match", ConditionKeys[i + 1].key));
    }
    when.landscape = fields.flag("landscape");
    if (const Json *gpu = fields.find("gpu"))
        when.gpu =
            gpu->is_string() ? std::vector{gpu->get<std::string>()} : fields.texts("gpu").value_or(when.gpu);
    const auto isUnfit = [](const std::string &part) { return part.empty() || part.size() > MaxNameBytes; };
    if (fields.find("gpu")
        && (when.gpu.empty() || when.gpu.size() > MaxGpuNames || std::ranges::any_of(when.gpu, isUnfit)))
        fields.refuse("gpu", formatted(R"(expected up to {} parts of a renderer's name, such as ["Mali"])",
                                       MaxGpuNames));
    return when;
}

Profiles readProfiles(const Fields &policy)
{
    std::vector<Profile> profiles;
    for (const Fields &fields : policy.objects("profiles", {"name", "when", "set"}, MaxProfiles)) {
        Profile profile{fields.text("name").value_or(formatted("profile {}", profiles.size() + 1)),
                        readConditions(fields)};
        if (profile.name.empty() || profile.name.size() > MaxNameBytes)
            fields.refuse("name", formatted("must have from 1 to {} bytes", MaxNameBytes));
        const Fields set = fields.object("set", keysOf(policyKeys(), {"governor"}));
        if (set.find("governor"))
            set.refuse("governor", "holds for the whole policy, so it belongs outside the profiles");
        for (const Tunable &tunable : policyKeys()) {
            if (const Json *value = set.find(tunable.key))
                profile.set.push_back(
                    {&tunable, readValues(formatted("profiles[{}].set.", profiles.size()), tunable, *value)});
        }
        profiles.push_back(std::move(profile));
    }
    return Profiles(std::move(profiles));
}

Json toJson(const Tunable &tunable, const Ladder &values)
{
    if (tunable.isList())
        return std::vector(values.begin(), values.end());
    return std::holds_alternative<int Policy::*>(tunable.field) ? Json(static_cast<int>(values.front()))
                                                                : Json(values.front());
}

Json toJson(const Profile &profile)
{
    Json json{{"name", profile.name}, {"when", Json::object()}, {"set", Json::object()}};
    for (const ConditionKey &bound : ConditionKeys) {
        if (const auto value = profile.when.*bound.field)
            json["when"][bound.key] =
                *value == std::floor(*value) ? Json(static_cast<int>(*value)) : Json(*value);
    }
    if (profile.when.landscape)
        json["when"]["landscape"] = *profile.when.landscape;
    if (!profile.when.gpu.empty())
        json["when"]["gpu"] = profile.when.gpu;
    for (const auto &[tunable, values] : profile.set)
        json["set"][tunable->key] = toJson(*tunable, values);
    return json;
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
    const int version = checkVersion(json, PolicyVersion);
    const std::vector<std::string_view> keys = keysOf(policyKeys(), {"version", "governor", "profiles"});
    const Fields fields(&json, "", keys);

    // Version 1 had no such key, and ran the classic governor unless it was told otherwise.
    Policy policy{.governor = version == 1 ? GovernorKind::Classic : Policy{}.governor,
                  .profiles = readProfiles(fields)};
    if (const auto governor = fields.choice("governor", GovernorNames))
        policy.governor = static_cast<GovernorKind>(*governor);
    for (const auto &[key, value] : json.items()) {
        const auto tunable = std::ranges::find(policyKeys(), keys[indexOfKey("", key, keys)], &Tunable::key);
        if (tunable != policyKeys().end())
            tunable->setIn(policy, readValues("", *tunable, value));
    }
    if (const auto problem = validate(policy))
        refuseField(problem->key, problem->cause);
    return policy;
} catch (const InputError &error) {
    throw InputError(formatted("{}: {}", fileName, error.what()));
}

Json toJson(const Policy &policy)
{
    Json json{{"version", PolicyVersion},
              {"governor", GovernorNames[static_cast<std::size_t>(policy.governor)]}};
    for (const Tunable &tunable : policyKeys())
        json[tunable.key] = toJson(tunable, tunable.valuesIn(policy));
    json["profiles"] = Json::array();
    for (const Profile &profile : policy.profiles.list())
        json["profiles"].push_back(toJson(profile));
    return json;
}

} // namespace viewfit
