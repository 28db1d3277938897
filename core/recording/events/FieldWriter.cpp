#include "recording/events/FieldWriter.h"

#include <nlohmann/json.hpp>

namespace viewfit {

std::string oneLine(const nlohmann::ordered_json &json)
{
    return json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

std::string quotedJson(std::string_view text)
{
    return oneLine(text);
}

} // namespace viewfit
