#pragma once

// The planner takes these from series of its own. C libraries differ in their last digit, which would let a
// phone decide otherwise than its replay, and their tables would add a tenth to the web package. Each is
// good to about 1e-15.
namespace viewfit::series {

/// Returns the natural logarithm, which is minus infinity for 0.
double log(double value);
double exp(double exponent);
/// Returns the chance that a normal variable lies more than so many standard deviations above its mean.
double normalTail(double deviations);

} // namespace viewfit::series
