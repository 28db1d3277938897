#pragma once

#include "c/Guard.h"
#include "planner/rules/MeshLodRule.h"
#include "planner/run/Drawn.h"
#include "planner/run/Run.h"

#include <cstring>

// These turn the structs of viewfit.h into the planner's, and back. They throw a BadArgument for a value that
// the planner or a recording could not take.
namespace viewfit {

/// Returns how many bytes of a caller's struct this version knows.
template <typename Struct>
std::size_t sharedSize(const Struct &theirs)
{
    if (theirs.size <= sizeof theirs.size)
        throw BadArgument("size: set it to the size of the struct");
    return std::min<std::size_t>(theirs.size, sizeof(Struct));
}

/// Copies a caller's struct. The fields that an older caller lacks are zero.
template <typename Struct>
Struct whole(const Struct &theirs)
{
    Struct ours{};
    std::memcpy(&ours, &theirs, sharedSize(theirs));
    return ours;
}

/// Fills as much of a caller's struct as both versions know.
template <typename Struct>
void fill(Struct &theirs, Struct ours)
{
    ours.size = theirs.size;
    std::memcpy(&theirs, &ours, sharedSize(theirs));
}

std::string_view toBytes(std::string_view name, const char *bytes, std::size_t size);
/// Takes a text that ends in a zero, and has at most this many bytes before it.
std::string_view toText(std::string_view name, const char *text, std::size_t most);
Milliseconds toTime(std::string_view name, double ms);
/// `standing` has the hardware and the game's levers, which are not given with each frame.
Inputs toInputs(const viewfit_inputs &given, const Policy &policy, const Inputs &standing);
FrameTiming toTiming(const viewfit_timing &given);
Milliseconds toDuration(std::string_view name, double ms);
Drawn toDrawn(const viewfit_drawn &given, const Plan &plan);
viewfit_plan toPlan(const Decision &decision, const MeshLodRule &lodRule);

} // namespace viewfit
