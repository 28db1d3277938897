#include "recording/analysis/Verify.h"

#include "planner/policy/Format.h"
#include "recording/events/FieldWriter.h"
#include "recording/events/RunReplayer.h"

#include <nlohmann/json.hpp>

namespace viewfit {
namespace {

using Json = nlohmann::ordered_json;

/// Returns the decision's values, keyed by JSON pointer.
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

/// A renderer chooses its own samples and shows the assets that it has, but these two it takes from the
/// decision. A scene with no sun has no shadow. A game's renderer may take neither.
std::optional<Discrepancy> firstDifference(const Shown &shown, const Decision &decision)
{
    constexpr int LeastSide = 2; // Quick3D draws into nothing smaller.
    const Drawn &drawn = shown.drawn;
    for (const auto &[field, was, is] :
         {std::tuple("drawn.bufferWidth", drawn.buffer.width, std::max(decision.buffer.width, LeastSide)),
          {"drawn.bufferHeight", drawn.buffer.height, std::max(decision.buffer.height, LeastSide)},
          {"drawn.shadowSquare", drawn.shadowSquare,
           drawn.shadowSquare == 0 ? 0 : decision.plan.shadowSquare}}) {
        if (was != is)
            return Discrepancy{shown.frame, field, std::to_string(was), std::to_string(is)};
    }
    return std::nullopt;
}

} // namespace

std::string Discrepancy::sentence() const
{
    return formatted("Frame {} differs: {} is recorded as {}, and recomputed as {}.", frame, field, recorded,
                     recomputed);
}

std::optional<Discrepancy> verify(const Recording &recording)
{
    RunReplayer replayer;
    std::optional<Discrepancy> found;
    recording.play([&](const Event &event) {
        if (const auto decision = found ? std::nullopt : replayer.apply(event))
            found = firstDifference(std::get<Stepped>(event).decision, *decision);
        if (const auto *shown = found ? nullptr : std::get_if<Shown>(&event);
            shown && !shown->drawn.game && !recording.frames().empty()) {
            const Recording::Frame &frame = recording.frames()[recording.indexOf(shown->frame)];
            if (frame.timing.frame == shown->frame)
                found = firstDifference(*shown, *frame.decision);
        }
    });
    return found;
}

} // namespace viewfit
