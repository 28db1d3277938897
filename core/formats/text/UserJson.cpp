#include "formats/text/UserJson.h"

#include "formats/text/InputError.h"
#include "formats/text/Suggestion.h"
#include "planner/policy/Format.h"

#include <nlohmann/json.hpp>

#include <set>

namespace viewfit {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t MaxNesting = 8;
constexpr std::size_t MaxKeys = 1000;

/// This is a pass of its own, since the parser would quietly keep the last of two equal keys, and its
/// callback takes time in the square of an array's length.
class Inspection : public Json::json_sax_t
{
public:
    bool start_object(std::size_t /*size*/) override { return enter(); }
    bool start_array(std::size_t /*size*/) override { return enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool key(string_t &name) override
    {
        if (!m_keys.back().insert(lowerCase(name)).second)
            refuseField(name, "given twice");
        if (m_keys.back().size() > MaxKeys)
            throw InputError(formatted("has more than {} keys", MaxKeys));
        return true;
    }

    bool parse_error(std::size_t /*at*/, const std::string & /*token*/, const Json::exception &error) override
    {
        const std::string_view message = error.what(); // It reads "[json.exception.…] parse error at line…".
        throw InputError(formatted("not valid JSON:{}", message.substr(message.find(']') + 1)));
    }

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t & /*text*/) override { return true; }
    bool string(string_t & /*value*/) override { return true; }
    bool binary(binary_t & /*value*/) override { return true; }

private:
    bool enter()
    {
        if (m_keys.size() == MaxNesting)
            throw InputError(formatted("nested more than {} deep", MaxNesting));
        m_keys.emplace_back();
        return true;
    }

    bool leave()
    {
        m_keys.pop_back();
        return true;
    }

    std::vector<std::set<std::string>> m_keys; ///< Each open object has a set.
};

} // namespace

Json parseUserJson(std::string_view text)
{
    Inspection inspection;
    Json::sax_parse(text, &inspection, Json::input_format_t::json, true, true);
    return Json::parse(text, nullptr, true, true);
}

void refuseField(std::string_view field, std::string_view cause)
{
    throw InputError(formatted("{}: {}", field, cause));
}

int checkVersion(const Json &object, int current)
{
    for (const auto &[key, version] : object.items()) {
        if (lowerCase(key) != "version")
            continue;
        for (int known = 1; known <= current; ++known) {
            if (version == known)
                return known;
        }
        if (version.is_number() && version > current)
            refuseField("version", formatted("{} is newer than this Viewfit, which reads version {}",
                                             version.dump(), current));
        refuseField("version", formatted("expected {}, found {}", current, version.dump()));
    }
    return current;
}

std::size_t indexOfKey(std::string_view path, std::string_view key, std::span<const std::string_view> known)
{
    const auto found = std::ranges::find(known, lowerCase(key), lowerCase);
    if (found == known.end())
        refuseField(formatted("{}{}", path, key),
                    formatted("unknown key; did you mean {}?", nearestWord(key, known)));
    return static_cast<std::size_t>(found - known.begin());
}

double toNumber(std::string_view field, const Json &value)
{
    if (!value.is_number())
        refuseField(field, formatted("expected a number, found {:.60}{}", value.dump(),
                                     value.is_string() ? " in quotes" : ""));
    return value.get<double>();
}

} // namespace viewfit
