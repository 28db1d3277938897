#include "record/Verify.h"

#include "record/FieldWriter.h"
#include "record/Replica.h"

#include <nlohmann/json.hpp>

#include <format>

namespace viewfit {
namespace {

using Json = nlohmann::ordered_json;

/// By JSON pointer.
Json valuesOf(Decision decision)
{
    std::string text = R"({"plan":{)";
    FieldWriter field(text);
    schema::eachPlanField(field, decision);
    text += R"(},"governor":{)";
    schema::eachGovernorField(field, decision);
    return Json::parse(text + "}}", nullptr, false).flatten();
}

/// Another system's logarithms and roots may differ in their last digit.
bool agree(const Json &a, const Json &b)
{
    if (!a.is_number() || !b.is_number())
        return a == b;
    return std::abs(a.get<double>() - b.get<double>()) <= 1e-12 * std::abs(a.get<double>());
}

std::optional<Discrepancy> firstDifference(const Decision &recorded, const Decision &recomputed)
{
    if (plansAlike(recorded, recomputed) && governsAlike(recorded, recomputed))
        return std::nullopt;
    const Json stored = valuesOf(recorded);
    const Json fresh = valuesOf(recomputed);
    for (const Json *side : {&stored, &fresh}) {
        for (const auto &[pointer, unused] : side->items()) {
            const Json was = stored.contains(pointer) ? stored[pointer] : Json();
            const Json is = fresh.contains(pointer) ? fresh[pointer] : Json();
            if (agree(was, is))
                continue;
            std::string field = pointer.substr(std::min<std::size_t>(1, pointer.size()));
            std::ranges::replace(field, '/', '.');
            return Discrepancy{recorded.frame, field, was.dump(), is.dump()};
        }
    }
    return std::nullopt;
}

} // namespace

std::string Discrepancy::sentence() const
{
    return std::format("Frame {} differs: {} is recorded as {}, and recomputed as {}.", frame, field,
                       recorded, recomputed);
}

std::optional<Discrepancy> verify(const Recording &recording)
{
    Replica replica;
    std::optional<Discrepancy> found;
    recording.play([&](const Event &event) {
        if (const auto decision = found ? std::nullopt : replica.apply(event))
            found = firstDifference(std::get<Stepped>(event).decision, *decision);
    });
    return found;
}

} // namespace viewfit
