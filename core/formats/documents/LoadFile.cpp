#include "formats/documents/LoadFile.h"

#include "formats/text/InputError.h"
#include "formats/text/Suggestion.h"
#include "formats/text/UserJson.h"
#include "planner/policy/Format.h"

#include <nlohmann/json.hpp>

namespace viewfit {
namespace {

using Json = nlohmann::ordered_json;

constexpr int LoadVersion = 1;
constexpr double LatestSeconds = 1e7;
constexpr double MostMs = 60'000;
constexpr double LongestHitchMs = 1e9;

/// Holds an object's values by the known keys, and checks each as it is asked for.
class LoadFields
{
public:
    LoadFields(const Json &object, std::string path, std::initializer_list<std::string_view> keys)
        : m_path(std::move(path))
    {
        if (!object.is_object())
            refuseField(m_path, formatted("expected an object, found {}", object.type_name()));
        if (!m_path.empty())
            m_path += '.';
        for (const auto &[key, value] : object.items())
            m_values[std::data(keys)[indexOfKey(m_path, key, keys)]] = &value;
    }

    [[noreturn]] void refuse(std::string_view key, std::string_view cause) const
    {
        refuseField(m_path + std::string(key), cause);
    }

    std::optional<double> number(std::string_view key, double min, double max) const
    {
        const Json *value = find(key);
        const auto found = value ? std::optional(toNumber(m_path + std::string(key), *value)) : std::nullopt;
        if (found && (*found < min || *found > max))
            refuse(key, formatted("{:.10g} is outside {:.10g} to {:.10g}", *found, min, max));
        return found;
    }

    double requiredNumber(std::string_view key, double max) const
    {
        if (const auto found = number(key, 0, max))
            return *found;
        refuse(key, "is missing");
    }

    /// Returns the value, which must be of the fallback's type, or the fallback if there is none.
    const Json &like(std::string_view key, const Json &fallback, std::string_view expected) const
    {
        const Json *value = find(key);
        if (value && value->type() != fallback.type())
            refuse(key, formatted("expected {}, found {:.60}", expected, value->dump()));
        return value ? *value : fallback; // NOLINT(bugprone-return-const-ref-from-parameter)
    }

    /// The first name is the default.
    template <typename Enum>
    Enum choice(std::string_view key, std::span<const std::string_view> names) const
    {
        const auto name = like(key, names.front(), "text").get<std::string>();
        const auto found = std::ranges::find(names, lowerCase(name));
        if (found == names.end())
            refuse(key, formatted("\"{:.60}\" is unknown; did you mean {}?", name, nearestWord(name, names)));
        return static_cast<Enum>(found - names.begin());
    }

private:
    const Json *find(std::string_view key) const
    {
        const auto found = m_values.find(key);
        return found == m_values.end() ? nullptr : found->second;
    }

    std::string m_path;
    std::map<std::string_view, const Json *> m_values;
};

std::vector<Load::Phase> readPhases(const Json &list)
{
    std::vector<Load::Phase> phases;
    Load::Phase phase;
    for (const Json &object : list) {
        const LoadFields fields(object, formatted("phases[{}]", phases.size()),
                                {"at", "fixedMs", "msPerMegapixel", "workMs", "capHz", "idle",
                                 "msPerMegasample", "msPerMillionTriangles", "msPerShadowMegatexel",
                                 "workMsPerDraw", "msPerMillionTriangleSamples"});
        const Seconds at(phases.empty() ? fields.number("at", 0, LatestSeconds).value_or(0)
                                        : fields.requiredNumber("at", LatestSeconds));
        if (phases.empty() && at != Seconds{})
            fields.refuse("at", formatted("the first phase must start at 0, not {}", at.count()));
        if (!phases.empty() && at <= phase.at)
            fields.refuse("at", formatted("{} is not after the phase before, at {}; a phase inherits from "
                                          "that one, so they must be in order",
                                          at.count(), phase.at.count()));
        phase = {
            .at = at,
            .fixedMs = fields.number("fixedMs", 0, MostMs).value_or(phase.fixedMs),
            .msPerMegapixel = fields.number("msPerMegapixel", 0, MostMs).value_or(phase.msPerMegapixel),
            .workMs = fields.number("workMs", 0, MostMs).value_or(phase.workMs),
            .capHz = fields.number("capHz", 0, 1000).value_or(phase.capHz),
            .idle = fields.like("idle", phase.idle, "true or false").get<bool>(),
            .msPerMegasample = fields.number("msPerMegasample", 0, MostMs).value_or(phase.msPerMegasample),
            .msPerMillionTriangles =
                fields.number("msPerMillionTriangles", 0, MostMs).value_or(phase.msPerMillionTriangles),
            .msPerShadowMegatexel =
                fields.number("msPerShadowMegatexel", 0, MostMs).value_or(phase.msPerShadowMegatexel),
            .workMsPerDraw = fields.number("workMsPerDraw", 0, MostMs).value_or(phase.workMsPerDraw),
            .msPerMillionTriangleSamples = fields.number("msPerMillionTriangleSamples", 0, MostMs)
                                               .value_or(phase.msPerMillionTriangleSamples),
        };
        if (phase.capHz > 0 && phase.capHz < 1)
            fields.refuse("capHz", formatted("{} is neither 0, for no cap, nor at least 1", phase.capHz));
        phases.push_back(phase);
    }
    if (phases.empty())
        refuseField("phases",
                    R"(needs at least one, such as [{"at": 0, "fixedMs": 2, "msPerMegapixel": 6}])");
    return phases;
}

std::vector<Load::Hitch> readHitches(const Json &list)
{
    std::vector<Load::Hitch> hitches;
    for (const Json &object : list) {
        const LoadFields fields(object, formatted("hitches[{}]", hitches.size()), {"at", "ms"});
        hitches.push_back({Seconds(fields.requiredNumber("at", LatestSeconds)),
                           fields.requiredNumber("ms", LongestHitchMs)});
    }
    std::ranges::stable_sort(hitches, {}, &Load::Hitch::at);
    return hitches;
}

} // namespace

Load parseLoad(std::string_view text, std::string_view fileName)
try {
    if (text.size() > MaxLoadBytes)
        throw InputError("over 16 MB, which is too large for a load");
    const Json json = parseUserJson(text);
    if (!json.is_object())
        throw InputError(formatted("expected an object with phases, found {}", json.type_name()));
    checkVersion(json, LoadVersion);

    const LoadFields fields(json, "",
                            {"version", "description", "refreshHz", "noise", "vsync", "timer", "timerScale",
                             "phases", "hitches"});
    return {
        .description = fields.like("description", "", "text").get<std::string>(),
        .refreshHz = fields.number("refreshHz", 1, 1000).value_or(60),
        .noise = fields.number("noise", 0, 1).value_or(0),
        .vsync = fields.choice<Vsync>("vsync", VsyncNames),
        .timer = fields.choice<GpuTimer>("timer", GpuTimerNames),
        .phases = readPhases(fields.like("phases", Json::array(), "a list")),
        .hitches = readHitches(fields.like("hitches", Json::array(), "a list")),
        .timerScale = fields.number("timerScale", 0.01, 100).value_or(1),
    };
} catch (const InputError &error) {
    throw InputError(formatted("{}: {}", fileName, error.what()));
}

Json toJson(const Load &load)
{
    Json json{{"version", LoadVersion},
              {"description", load.description},
              {"refreshHz", load.refreshHz},
              {"noise", load.noise},
              {"vsync", VsyncNames[static_cast<std::size_t>(load.vsync)]},
              {"timer", GpuTimerNames[static_cast<std::size_t>(load.timer)]},
              {"timerScale", load.timerScale}};
    for (const Load::Phase &phase : load.phases) {
        json["phases"].push_back({{"at", phase.at.count()},
                                  {"fixedMs", phase.fixedMs},
                                  {"msPerMegapixel", phase.msPerMegapixel},
                                  {"msPerMegasample", phase.msPerMegasample},
                                  {"msPerMillionTriangles", phase.msPerMillionTriangles},
                                  {"msPerMillionTriangleSamples", phase.msPerMillionTriangleSamples},
                                  {"msPerShadowMegatexel", phase.msPerShadowMegatexel},
                                  {"workMs", phase.workMs},
                                  {"workMsPerDraw", phase.workMsPerDraw},
                                  {"capHz", phase.capHz},
                                  {"idle", phase.idle}});
    }
    for (const Load::Hitch &hitch : load.hitches)
        json["hitches"].push_back({{"at", hitch.at.count()}, {"ms", hitch.ms}});
    return json;
}

} // namespace viewfit
