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

/// Builds the tree itself, since the library's builder would quietly keep the last of two equal keys, and its
/// callback takes time in the square of an array's length.
class TreeBuilder
{
public:
    Json root;

    // NOLINTBEGIN(readability-identifier-naming): the parser calls these by name.
    bool start_object(std::size_t /*size*/) { return enter(Json::value_t::object); }
    bool start_array(std::size_t /*size*/) { return enter(Json::value_t::array); }
    bool end_object() { return leave(); }
    bool end_array() { return leave(); }

    bool key(std::string &name)
    {
        std::set<std::string> &keys = m_open.back().keys;
        if (!keys.insert(lowerCase(name)).second)
            refuseField(name, "given twice");
        if (keys.size() > MaxKeys)
            throw InputError(formatted("has more than {} keys", MaxKeys));
        m_key = std::move(name);
        return true;
    }

    static bool parse_error(std::size_t /*at*/, const std::string & /*token*/, const Json::exception &error)
    {
        const std::string_view message = error.what(); // It reads "[json.exception.…] parse error at line…".
        throw InputError(formatted("not valid JSON:{}", message.substr(message.find(']') + 1)));
    }

    bool null() { return add(nullptr); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(Json::number_integer_t value) { return add(value); }
    bool number_unsigned(Json::number_unsigned_t value) { return add(value); }
    bool number_float(double value, const std::string & /*text*/) { return add(value); }
    bool string(std::string &value) { return add(std::move(value)); }
    static bool binary(Json::binary_t & /*value*/) { return false; }
    // NOLINTEND(readability-identifier-naming)

private:
    struct Open
    {
        Json *value;
        std::set<std::string> keys;
    };

    Json &place()
    {
        if (m_open.empty())
            return root;
        Json &parent = *m_open.back().value;
        return parent.is_array() ? parent.emplace_back() : parent[m_key];
    }

    bool add(Json value)
    {
        place() = std::move(value);
        return true;
    }

    bool enter(Json::value_t kind)
    {
        if (m_open.size() == MaxNesting)
            throw InputError(formatted("nested more than {} deep", MaxNesting));
        m_open.push_back({&(place() = Json(kind))});
        return true;
    }

    bool leave()
    {
        m_open.pop_back();
        return true;
    }

    std::vector<Open> m_open;
    std::string m_key;
};

} // namespace

Json parseUserJson(std::string_view text)
{
    TreeBuilder builder;
    Json::sax_parse(text, &builder, Json::input_format_t::json, true, true);
    return std::move(builder.root);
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
