#pragma once

#include "formats/text/UserJson.h"
#include "planner/policy/Format.h"
#include "recording/events/Schema.h"

#include <simdjson.h>

namespace viewfit {

/// Reads what a FieldWriter wrote. A field that is left out is false, empty or of no duration, and any other
/// keeps its value, if that is in range. Fields of other names are passed over. Throws an InputError that
/// names the field.
class FieldReader
{
public:
    explicit FieldReader(simdjson::dom::object object)
        : m_object(object), m_next(object.begin()), m_end(object.end())
    {
    }

    template <typename Value>
    void operator()(std::string_view name, Value &value, double min = -Largest, double max = Largest) const
    {
        if (const auto json = find(name))
            get({name, *json, min, max}, value);
        else
            clear(value);
        if constexpr (std::is_arithmetic_v<Value>) {
            if (const auto kept = static_cast<double>(value); kept < min || kept > max)
                refuseField(name, "it is missing");
        }
    }

    /// Returns the field as JSON text, which is empty if it is left out or null.
    std::string verbatim(std::string_view name) const
    {
        const auto json = find(name);
        return json && !json->is_null() ? simdjson::minify(*json) : "";
    }

private:
    /// Under this, a time in microseconds fits a 64-bit integer.
    static constexpr double Largest = 1e15;

    struct Found
    {
        std::string_view name;
        simdjson::dom::element json;
        double min;
        double max;

        [[noreturn]] void refuse(std::string_view expected) const
        {
            refuseField(name, formatted("expected {}, found {:.60}", expected, simdjson::minify(json)));
        }

        template <typename Kind>
        Kind as(std::string_view expected) const
        {
            Kind value{};
            if (json.get(value) != simdjson::SUCCESS)
                refuse(expected);
            return value;
        }
    };

    /// Fields are mostly asked for in the order in which they stand.
    std::optional<simdjson::dom::element> find(std::string_view name) const
    {
        if ((m_next != m_end && m_next.key_equals(name)) || seek(name))
            return (m_next++).value();
        return std::nullopt;
    }

    bool seek(std::string_view name) const
    {
        for (auto field = m_object.begin(); field != m_end; ++field) {
            if (field.key_equals(name)) {
                m_next = field;
                return true;
            }
        }
        return false;
    }

    static void clear(auto & /*value*/) {}
    static void clear(bool &value) { value = false; }
    static void clear(std::string &text) { text.clear(); }
    static void clear(std::vector<int> &list) { list.clear(); }
    static void clear(LeverSteps &steps) { steps = {}; }
    static void clear(GameLevers &levers) { levers = {}; }
    static void clear(ProfileSet &profiles) { profiles.reset(); }
    static void clear(Milliseconds &time) { time = {}; }
    template <typename Value>
    static void clear(std::optional<Value> &value)
    {
        value.reset();
    }

    static void get(const Found &found, bool &value) { value = found.as<bool>("true or false"); }
    static void get(const Found &found, std::string &text) { text = found.as<std::string_view>("text"); }
    static void get(const Found &found, Milliseconds &time) { time = Milliseconds(number<double>(found)); }
    static void get(const Found &found, Seconds &time) { time = Seconds(number<double>(found)); }
    static void get(const Found &found, LeverSteps &steps)
    {
        get({found.name, found.json, 0, GameLever::MaxSteps}, steps.of);
    }

    template <std::size_t Bytes>
    static void get(const Found &found, InlineText<Bytes> &text)
    {
        text = found.as<std::string_view>("text");
    }

    static void get(const Found &found, ProfileSet &profiles)
    {
        std::vector<std::size_t> indices;
        get({found.name, found.json, 0, MaxProfiles - 1}, indices);
        profiles.reset();
        for (const std::size_t index : indices)
            profiles.set(index);
    }

    template <typename Number>
    static Number number(const Found &found)
    {
        const double min = std::max(found.min, static_cast<double>(std::numeric_limits<Number>::lowest()));
        const double max = std::min(found.max, static_cast<double>(std::numeric_limits<Number>::max()));
        const auto value = found.as<double>("a number");
        if (value < min || value > max)
            found.refuse(formatted("a number from {:g} to {:g}", min, max));
        const auto kept = static_cast<Number>(value);
        if (std::is_integral_v<Number> && static_cast<double>(kept) != value)
            found.refuse("a whole number");
        return kept;
    }

    template <typename Value>
    static void get(const Found &found, std::optional<Value> &value)
    {
        value.reset();
        if (!found.json.is_null())
            get(found, value.emplace(Value()));
    }

    template <typename Value>
    static void get(const Found &found, Value &value)
    {
        if constexpr (std::is_enum_v<Value>) {
            const auto names = schema::namesOf(value);
            const auto named = std::ranges::find(names, found.as<std::string_view>("text"));
            if (named == names.end())
                found.refuse(formatted("a name such as {}", names.front()));
            value = static_cast<Value>(named - names.begin());
        } else if constexpr (std::is_arithmetic_v<Value>) {
            value = number<Value>(found);
        } else if constexpr (std::ranges::range<Value>) {
            const auto list = found.as<simdjson::dom::array>("a list");
            if constexpr (requires { value.resize(0); })
                value.resize(list.size());
            if (list.size() != value.size())
                found.refuse(formatted("a list of {}", value.size()));
            auto next = list.begin();
            for (auto &element : value)
                get({found.name, *next++, found.min, found.max}, element);
        } else {
            const FieldReader inner(found.as<simdjson::dom::object>("an object"));
            schema::eachField(inner, value);
        }
    }

    simdjson::dom::object m_object;
    mutable simdjson::dom::object::iterator m_next;
    simdjson::dom::object::iterator m_end;
};

} // namespace viewfit
