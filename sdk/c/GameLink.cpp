#include "c/GameLink.h"

#include "formats/documents/PolicyFile.h"
#include "link/protocol/Commands.h"
#include "recording/events/FieldWriter.h"

#include <nlohmann/json.hpp>
#include <utility>

namespace viewfit {

GameLink::GameLink(GameRun &game, Hello hello) : m_game(game)
{
    RecordingWriter writer;
    writer.writeLine("hello", [&](FieldWriter &field) {
        field("protocol", protocol::Version);
        hello.eachField(field);
        field.verbatim("policy", oneLine(toJson(hello.policy)));
    });
    m_held = writer.text();
    begin();
}

void GameLink::begin()
{
    RecordingWriter writer;
    writer.writeOfGame(m_game.beginning());
    m_held += writer.text();
}

void GameLink::write(std::string_view event, auto message)
{
    RecordingWriter writer;
    writer.writeLine(event, [&](FieldWriter &field) { message.eachField(field); });
    m_held += writer.text();
}

void GameLink::hear(const GameEvent & /*event*/, std::string_view lines)
{
    m_isDropping = m_isDropping || m_held.size() > MaxHeldBytes;
    if (!m_isDropping)
        m_held += lines;
}

bool GameLink::wantsFrame() const
{
    return m_received != m_confirmed || m_wantsPicture || m_steering.continuous;
}

void GameLink::beforeStep(Inputs &inputs)
{
    const Due due = std::exchange(m_due, {});
    if (due.policy)
        m_game.retune(*due.policy);
    if (due.restart)
        m_game.restart();
    if (due.retry)
        m_game.retry();
    m_steering.applyTo(inputs);
    m_hasFakedScreen = m_hasFakedScreen || m_steering.canvas;
    if (m_received != m_confirmed && !m_isDropping)
        write("obeyed", Obeyed{m_confirmed = m_received});
}

void GameLink::receive(std::string_view message)
{
    if (message.empty()) // It is a heartbeat.
        return;
    const LinkCommand command = parseCommand(message);
    m_received = command.serial;
    switch (command.kind) {
    case LinkCommand::Kind::Policy:
        m_due.policy = command.policy;
        break;
    case LinkCommand::Kind::Steer:
        m_steering = command.steering;
        break;
    case LinkCommand::Kind::Restart:
        m_due.restart = true;
        break;
    case LinkCommand::Kind::Retry:
        m_due.retry = true;
        break;
    case LinkCommand::Kind::Picture:
        m_wantsPicture = true;
        break;
    }
}

const std::string &GameLink::take()
{
    m_message.swap(m_held);
    m_held.clear();
    if (std::exchange(m_isDropping, false))
        begin();
    return m_message;
}

viewfit_wishes GameLink::wishes() const
{
    const Canvas canvas = m_steering.canvas.value_or(Canvas{0, 0, 0});
    return {.css_width = canvas.cssWidth,
            .css_height = canvas.cssHeight,
            .shot = m_steering.shot.value_or(-1) + 1,
            .repeats = m_steering.repeats,
            .frame = wantsFrame() ? 1 : 0,
            .restart = m_due.restart ? 1 : 0,
            .picture = m_wantsPicture && !m_isDropping ? 1 : 0,
            .pixel_ratio = canvas.pixelRatio};
}

void GameLink::pictured()
{
    if (std::exchange(m_wantsPicture, false))
        write("picture", Pictured{m_game.run().nextFrame() - 1});
}

} // namespace viewfit
