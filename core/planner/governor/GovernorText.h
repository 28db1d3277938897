#pragma once

#include "planner/run/Run.h"

#include <string>

namespace viewfit {

/// What the governor is doing or why it is not, as a sentence.
std::string describe(const Policy &policy, const Decision &decision);

/// What filled the frames of a reading, as a clause.
std::string describeBottleneck(const Reading &reading);

/// What holds the rate where it is, as a phrase: the cap, vsync, or only what the frames cost.
std::string describeLimit(const Inputs &inputs, const Reading &reading);

/// What set a probe off, as a phrase.
std::string describeTrigger(const Probe &probe);

std::string_view nameOf(Probe::Verdict verdict);

} // namespace viewfit
