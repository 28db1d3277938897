#pragma once

#include "formats/documents/PolicyFile.h"

#include <nlohmann/json.hpp>

#include <format>

namespace viewfit::test {

/// docs/policy.md, from the table of tunables.
inline std::string policyPage()
{
    const auto number = [](double value) {
        return std::format("{:.9g}", value < 1 ? std::round(value * 1e4) / 1e4 : value);
    };
    const nlohmann::ordered_json defaults = toJson(Policy{});
    std::string page =
        "# Policy reference\n\n"
        "Every key of a [policy file](reference.md#policy). For a list, the range is that of each value. "
        "Defaults are rounded to four places.\nThe planner reads all but the last group, which a game can "
        "ignore. "
        "`governor` and [`profiles`](fit.md#profiles) are keys too.\n`./run manual` makes this page.\n";
    std::string_view group;
    for (const Tunable &tunable : policyKeys()) {
        if (std::exchange(group, tunable.group) != tunable.group)
            page += std::format(
                "\n## {}\n\n| Key | Default | Range | Unit | Meaning |\n| --- | --- | --- | --- | --- |\n",
                group);
        std::string value;
        for (const double each : defaults[tunable.key])
            value += (value.empty() ? "" : ", ") + number(each);
        page += std::format("| `{}` | {} | {} to {}{} | {} | {} |\n", tunable.key, value, number(tunable.min),
                            number(tunable.max), tunable.powerOfTwo ? ", a power of two" : "", tunable.unit,
                            tunable.help);
    }
    return page;
}

} // namespace viewfit::test
