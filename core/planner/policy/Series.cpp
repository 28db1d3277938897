#include "planner/policy/Series.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace viewfit::series {

double log(double value)
{
    if (value <= 0 || !std::isfinite(value))
        return value == 0 ? -std::numeric_limits<double>::infinity() : std::sqrt(value);
    int octaves = 0;
    double rest = std::frexp(value, &octaves);
    if (rest < std::numbers::sqrt2 / 2) {
        rest *= 2;
        --octaves;
    }
    // The logarithm of the rest is twice the inverse hyperbolic tangent of this.
    const double ratio = (rest - 1) / (rest + 1);
    double sum = 0;
    for (int power = 21; power > 0; power -= 2)
        sum = sum * ratio * ratio + 1.0 / power;
    return octaves * std::numbers::ln2 + 2 * ratio * sum;
}

double exp(double exponent)
{
    if (std::isnan(exponent))
        return exponent;
    const double bounded = std::clamp(exponent, -800.0, 800.0);
    const double octaves = std::round(bounded / std::numbers::ln2);
    const double rest = bounded - octaves * std::numbers::ln2;
    double sum = 1;
    for (int power = 14; power > 0; --power)
        sum = 1 + sum * rest / power;
    return std::ldexp(sum, static_cast<int>(octaves));
}

double normalTail(double deviations)
{
    constexpr double Certain = 8;
    if (std::abs(deviations) > Certain)
        return deviations > 0 ? 0 : 1;
    double sum = deviations;
    double term = deviations;
    for (int odd = 3; std::abs(term) > 1e-17 * std::abs(sum); odd += 2) {
        term *= deviations * deviations / odd;
        sum += term;
    }
    const double density = exp(-deviations * deviations / 2) * std::numbers::inv_sqrtpi / std::numbers::sqrt2;
    return std::clamp(0.5 - density * sum, 0.0, 1.0);
}

} // namespace viewfit::series
