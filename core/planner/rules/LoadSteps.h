#pragma once

#include "planner/policy/Inputs.h"
#include "planner/policy/Policy.h"
#include "planner/rules/Plan.h"

// These say what the governor's steps do to a plan.
namespace viewfit {

/// Returns how far each lever of a plan can go down. A pinned lever cannot.
LeverSteps roomForSteps(const Policy &policy, const Inputs &inputs, const Plan &plan);

/// Lowers the plan's levers by these steps, which must be within its room.
void takeSteps(Plan &plan, const Policy &policy, const LeverSteps &steps);

/// Returns how much larger the detail that meshes may drop has become.
double meshCoarsening(const LeverSteps &steps);

/// Each is the share of the picture's worth that one step of a lever takes.
using StepLosses = std::array<double, LeverSteps::Count>;

StepLosses stepLossesOf(const Policy &policy, const GameLevers &gameLevers);

/// Returns the share of the picture's worth that these steps leave.
double worthLeft(const StepLosses &losses, const LeverSteps &steps);

} // namespace viewfit
