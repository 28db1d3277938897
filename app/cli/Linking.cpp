#include "cli/Linking.h"

#include "cli/Options.h"
#include "cli/Output.h"
#include "formats/text/InputError.h"
#include "planner/policy/Format.h"

#include <QUrl>

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

constexpr const char *TokenVariable = "VIEWFIT_LINK_TOKEN";

LinkEndpoint readEndpoint(const Arguments &arguments)
{
    LinkEndpoint endpoint;
    if (const auto text = arguments.text(options::Listen)) {
        QUrl url;
        url.setAuthority(*text, QUrl::StrictMode);
        if (!url.isValid() || !url.userInfo().isEmpty()
            || (url.host() != u"localhost" && !endpoint.host.setAddress(url.host())))
            refuse(
                options::Listen,
                u"expected an IP address and a port, such as 127.0.0.1:7420, or 0.0.0.0:7420 for the local "
                u"network, found \"%1\""_s.arg(*text));
        endpoint.port = static_cast<quint16>(url.port(0));
    }
    if (!qEnvironmentVariableIsEmpty(TokenVariable))
        endpoint.token = qEnvironmentVariable(TokenVariable);
    if (!LinkEndpoint::isToken(endpoint.token))
        throw InputError(
            formatted("{}: expected 22 to 200 letters, digits, dashes or underscores", TokenVariable));
    return endpoint;
}

void sayConnection(const LinkedGame &game)
{
    if (game.isConnected())
        say(u"linked to "_s + game.name() + (game.gpu().isEmpty() ? QString() : u", on "_s + game.gpu()));
    else
        say(game.complaint().isEmpty() ? u"the game has left"_s
                                       : u"the link was closed, because "_s + game.complaint());
}

} // namespace

Seconds options::readWait(const Arguments &arguments)
{
    return Seconds(arguments.number(Wait, 0, 1e7).value_or(300));
}

Linking::Linking(const Arguments &arguments)
{
    const bool sendsPolicy = arguments.has(options::Policy) || arguments.hasProject();
    const Policy policy = options::readPolicy(arguments);
    QObject::connect(&m_hub, &LinkHub::refused, &m_hub, [](const QString &complaint) {
        say(u"a connection was closed, because "_s + complaint);
    });
    QObject::connect(&m_hub, &LinkHub::joined, &m_hub, [=](LinkedGame &game) {
        sayConnection(game);
        QObject::connect(&game, &LinkedGame::connectionChanged, &game, [&game] { sayConnection(game); });
        if (sendsPolicy)
            game.setPolicy(policy);
    });

    m_hub.listen(readEndpoint(arguments));
    printText(formatted("{{\"address\": \"{}\"}}\n", m_hub.endpoint()->address().toStdString()));
    if (!m_hub.endpoint()->host.isLoopback())
        say(u"other machines can reach this address, and what passes over it is not encrypted"_s);
}

LinkedGame &Linking::awaitGame(Seconds most)
{
    if (!waitUntil([this] { return !m_hub.games().empty(); }, most))
        throw InputError(
            formatted("no game linked within {:g} s; give it the address as its `link`", most.count()));
    return *m_hub.games().front();
}

} // namespace viewfit
