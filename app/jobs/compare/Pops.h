#pragma once

#include "jobs/compare/Comparison.h"
#include "planner/rules/LodTransition.h"

namespace viewfit {

/// A level change as the player sees it: two pictures at one zoom that differ in that level alone.
struct Pop
{
    LodTransition change;
    StillRequest coarser;
    StillRequest finer;

    // Once measured. The levels are named as they were drawn.
    std::string from;
    std::string to;
    FlipScore score;

    /// As a command's output spells it.
    std::string_view lever() const;
    /// The same for people, as in "Mesh cell".
    std::string title() const;
    /// Its reference is the finer side.
    void measure(const Comparison &comparison);
};

/// Those along the whole zoom of this view, not yet measured.
std::vector<Pop> popsOf(const StillRequest &stillRequest, int maxTextureSide);

/// By mean error, since a whole floor that blinks catches the eye before one bright pixel does.
void sortWorstFirst(std::vector<Pop> &pops);

} // namespace viewfit
