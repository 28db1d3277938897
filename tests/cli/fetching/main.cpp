#include "planner/run/Run.h"

int main()
{
    viewfit::Run run(viewfit::Policy{});
    const viewfit::Decision decision = run.step({.canvas = {393, 379, 3}, .zoom = 1.2}, {});
    return decision.buffer == viewfit::PixelSize{786, 758} ? 0 : 1;
}
