#include "link/protocol/Commands.h"

#include "formats/documents/PolicyFile.h"
#include "formats/text/InputError.h"
#include "formats/text/UserJson.h"
#include "planner/policy/Format.h"
#include "recording/events/FieldWriter.h"

#include <nlohmann/json.hpp>

namespace viewfit {
namespace {

using Json = nlohmann::ordered_json;

/// Reads what a FieldWriter wrote, with the JSON library that a game links anyway. A field that is left out
/// or null keeps its value.
class CommandFields
{
public:
    explicit CommandFields(const Json &object) : m_object(object) {}

    template <typename Value>
    void operator()(std::string_view name, Value &value, double min = 0, double max = 0) const
    {
        if (const auto found = m_object.find(name); found != m_object.end() && !found->is_null())
            get({name, *found, min, max}, value);
    }

private:
    struct Found
    {
        std::string_view name;
        const Json &json;
        double min;
        double max;

        void expect(bool holds, std::string_view what) const
        {
            if (!holds)
                refuseField(name, formatted("expected {}", what));
        }
    };

    template <typename Value>
    static void get(const Found &found, std::optional<Value> &value)
    {
        get(found, value.emplace());
    }

    template <std::size_t Bytes>
    static void get(const Found &found, InlineText<Bytes> &text)
    {
        found.expect(found.json.is_string(), "text");
        text = found.json.get<std::string>();
    }

    static void get(const Found &found, bool &value)
    {
        found.expect(found.json.is_boolean(), "true or false");
        value = found.json == true;
    }

    template <typename Value>
    static void get(const Found &found, Value &value)
    {
        if constexpr (std::is_arithmetic_v<Value>) {
            const double number = toNumber(found.name, found.json);
            found.expect(number >= found.min && number <= found.max,
                         formatted("a number from {:g} to {:g}", found.min, found.max));
            value = static_cast<Value>(number);
        } else {
            found.expect(found.json.is_object(), "an object");
            const CommandFields inner(found.json);
            schema::eachField(inner, value);
        }
    }

    const Json &m_object;
};

} // namespace

std::string toText(const LinkCommand &command)
{
    std::string text = "{";
    FieldWriter field(text);
    field("command", std::string(LinkCommand::Names[static_cast<std::size_t>(command.kind)]));
    field("serial", command.serial);
    if (command.kind == LinkCommand::Kind::Policy)
        field.verbatim("policy", oneLine(toJson(*command.policy)));
    if (command.kind == LinkCommand::Kind::Steer)
        Steering(command.steering).eachField(field);
    return text + '}';
}

LinkCommand parseCommand(std::string_view text)
{
    if (text.size() > protocol::MaxMessageBytes)
        throw InputError("over 4 MB, which is too large for a command");
    const Json json = parseUserJson(text);
    const CommandFields field(json);
    InlineText<31> name;
    field("command", name);
    const std::span names(LinkCommand::Names);
    const auto named = std::ranges::find(names, name.view());
    if (named == names.end())
        refuseField("command", formatted("there is no command \"{}\"", name.view()));

    LinkCommand command{static_cast<LinkCommand::Kind>(named - names.begin())};
    field("serial", command.serial, 0, 1e15);
    if (command.kind == LinkCommand::Kind::Policy)
        command.policy =
            std::make_shared<const Policy>(parsePolicy(json.value("policy", Json()).dump(), "policy"));
    if (command.kind == LinkCommand::Kind::Steer)
        command.steering.eachField(field);
    return command;
}

} // namespace viewfit
