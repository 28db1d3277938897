#include "jobs/Pops.h"

#include "stage/Composer.h"

#include <format>

namespace viewfit {

std::string_view Pop::lever() const
{
    return change.lever == Lever::Mesh ? "mesh" : change.lever == Lever::Shadow ? "shadow" : "floor";
}

std::string Pop::title() const
{
    return change.lever == Lever::Mesh     ? "Mesh cell"
           : change.lever == Lever::Shadow ? "Shadow square"
                                           : "Floor scale";
}

void Pop::measure(const Comparison &comparison)
{
    const auto levelOf = [this](const Drawn &drawn) {
        if (change.lever == Lever::Mesh)
            return drawn.meshCell ? std::format("{:g}", *drawn.meshCell) : "full";
        return change.lever == Lever::Shadow ? std::to_string(drawn.shadowSquare)
                                             : std::format("{:g}", drawn.floorScale.value_or(0));
    };
    from = levelOf(comparison.test.drawn);
    to = levelOf(comparison.reference.drawn);
    score = comparison.difference.score;
}

std::vector<Pop> popsOf(const Exposure &exposure, int maxTextureSide)
{
    const Inputs inputs = inputsFor(*exposure.scene, exposure.policy, exposure.view, maxTextureSide);
    std::vector<Pop> pops;
    for (const LevelChange &change : levelChanges(exposure.policy, inputs)) {
        const auto side = [&](const Pins &pins) {
            Exposure pinned = exposure;
            pinned.view.zoom = change.zoom();
            pinned.view.pins = pins;
            pinned.view.overlay = Overlay::None;
            return pinned;
        };
        pops.push_back({change, side(change.coarser), side(change.finer)});
    }
    return pops;
}

void sortWorstFirst(std::vector<Pop> &pops)
{
    std::ranges::stable_sort(pops, std::greater(), [](const Pop &pop) { return pop.score.mean; });
}

} // namespace viewfit
