#include "jobs/qa/GameSubject.h"

#include "formats/documents/PlanJson.h"
#include "formats/text/InputError.h"
#include "formats/text/Suggestion.h"
#include "io/Clocks.h"
#include "jobs/link/LinkHub.h"
#include "planner/policy/Format.h"
#include "render/gpu/RenderError.h"

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

bool isSettled(const FrameRecord &frame)
{
    const Decision &decision = frame.decision;
    return frame.drawn && frame.drawn->resources.pendingUploads == 0 && !decision.deadline
           && decision.buffer == decision.plan.buffer;
}

bool isOneColor(const QImage &picture)
{
    QImage plain(picture.size(), picture.format());
    plain.fill(picture.pixel(0, 0));
    return plain == picture;
}

} // namespace

GameSubject::GameSubject(LinkedGame &game, Options options)
    : m_game(game), m_options(std::move(options)), m_shots(game.hello().shots)
{
    m_description = {.setup = {{"scene", game.name().toStdString()},
                               {"game", game.hello().engine},
                               {"pinch", m_options.pinch},
                               {"scale", m_options.scale}},
                     .policy = game.policy(),
                     .allViewpoints = m_shots.empty() ? std::vector{std::string(OwnView)} : m_shots};
    const std::vector<std::string> &all = m_description.allViewpoints;
    for (const QString &wanted : std::as_const(m_options.shots)) {
        const auto named = std::ranges::find_if(all, [&](const std::string &shot) {
            return wanted.compare(QString::fromStdString(shot), Qt::CaseInsensitive) == 0;
        });
        if (named == all.end())
            throw InputError(formatted(
                "--shot: the game has no shot \"{}\"; did you mean {}?", wanted.toStdString(),
                nearestWord(wanted.toStdString(), std::vector<std::string_view>(all.begin(), all.end()))));
        m_description.viewpoints.push_back(*named);
    }
    if (m_options.shots.isEmpty())
        m_description.viewpoints = all;
    // It holds through a reload of the game.
    game.setPolicy(m_description.policy);
}

std::string GameSubject::renderer() const
{
    const Hello &hello = m_game.hello();
    return formatted("{} on {}", hello.engine.empty() ? "a game" : hello.engine,
                     hello.hardware.gpu.view().empty() ? "an unnamed GPU" : hello.hardware.gpu.view());
}

void GameSubject::capture(std::span<const QaCase> cases, const Baseline & /*baseline*/,
                          const Listener &listener)
{
    // A shot may load a level, so its cases go together.
    for (const std::string &viewpoint : m_description.allViewpoints) {
        for (const QaCase &one : cases) {
            if (one.viewpoint != viewpoint)
                continue;
            listener.begun(one);
            const Milliseconds start = steadyTime();
            CaseCapture capture = captureOne(one);
            capture.seconds = Seconds(steadyTime() - start).count();
            listener.captured(std::move(capture));
        }
    }
    m_game.steer({});
}

CaseCapture GameSubject::captureOne(const QaCase &one)
{
    constexpr int MostAttempts = 5;
    FrameRecord frame;
    QImage picture;
    Outcome outcome = m_stuck.contains(one.viewpoint) ? Outcome::TimedOut : Outcome::Interrupted;
    for (int attempts = 0; outcome == Outcome::Interrupted && attempts < MostAttempts; ++attempts)
        outcome = attempt(one, frame, picture);

    const std::string shot = m_shots.empty() ? "" : one.viewpoint;
    if (outcome == Outcome::Done) {
        CaseCapture capture = captureOf(one, frame.decision, shot);
        capture.drawn = frame.drawn.value_or(Drawn());
        capture.snapshot.drawn = toJson(capture.drawn);
        capture.isBlank = isOneColor(picture);
        capture.picture = picture;
        return capture;
    }

    Inputs inputs;
    m_game.steering().applyTo(inputs);
    inputs.canvas = one.screen->canvas;
    CaseCapture capture = captureOf(one, forecast(m_description.policy, inputs), shot);
    if (outcome == Outcome::TimedOut)
        m_stuck.insert(one.viewpoint);
    capture.failure =
        outcome == Outcome::TimedOut
            ? formatted("the game did not settle on this shot within {:g} s", m_options.patience.count())
            : "the game kept reloading, or kept changing as its picture was taken";
    return capture;
}

GameSubject::Outcome GameSubject::attempt(const QaCase &one, FrameRecord &frame, QImage &picture)
{
    if (!m_game.complaint().isEmpty())
        throw RenderError(u"the link was closed, because "_s + m_game.complaint());
    if (!waitUntil([this] { return m_game.isConnected(); }, m_options.patience))
        throw RenderError(u"the game has left, and did not come back"_s);
    if (m_game.hello().shots != m_shots)
        throw RenderError(u"the game has come back with other shots"_s);

    const auto shot = std::ranges::find(m_shots, one.viewpoint);
    m_game.steer({.canvas = one.screen->canvas,
                  .hardware = one.screen->hardware,
                  .pinch = m_options.pinch,
                  .scale = m_options.scale,
                  .shot = shot == m_shots.end() ? std::nullopt
                                                : std::optional(static_cast<int>(shot - m_shots.begin())),
                  .continuous = true});
    if (const Outcome shown = await([this] { return hasSettled(false); }); shown != Outcome::Done)
        return shown;
    // The run starts afresh only now that the shot is whole, so that it cannot matter how that came to be.
    m_game.restart();
    if (const Outcome settled = await([this] { return hasSettled(true); }); settled != Outcome::Done)
        return settled;

    const std::int64_t restartedAt = m_game.obeyedFrom().value_or(0);
    std::optional<std::int64_t> pictured;
    const QObject listening;
    QObject::connect(&m_game, &LinkedGame::pictured, &listening,
                     [&](std::int64_t number, const QImage &taken) {
                         if (number < restartedAt) // It was asked for before a reload.
                             return;
                         pictured = number;
                         picture = taken;
                     });
    m_game.askForPicture();
    const FrameLog &log = m_game.log();
    // A game may say what it drew only after it has taken the picture.
    const Outcome taken =
        await([&] { return pictured && log.lastDrawn() && log.lastDrawn()->decision.frame >= *pictured; });
    const FrameRecord *shown = log.find(pictured.value_or(-1));
    if (taken != Outcome::Done)
        return taken;
    if (!shown || !isSettled(*shown) || shown->decision.inputs.canvas != one.screen->canvas)
        return Outcome::Interrupted;
    frame = *shown;
    return Outcome::Done;
}

GameSubject::Outcome GameSubject::await(const std::function<bool()> &holds)
{
    const int stretch = m_game.stretch();
    if (!waitUntil([&] { return m_game.stretch() != stretch || holds(); }, m_options.patience))
        return Outcome::TimedOut;
    return m_game.stretch() == stretch ? Outcome::Done : Outcome::Interrupted;
}

/// A shadow that is not redrawn for each frame may still show what has since been replaced.
bool GameSubject::hasSettled(bool withShadow) const
{
    const auto from = m_game.obeyedFrom();
    const FrameRecord *newest = m_game.log().lastDrawn();
    if (!from || !newest)
        return false;
    const int needed = withShadow ? std::max(newest->decision.plan.shadowFrames, 2) : 1;
    for (int age = 0; age < needed; ++age) {
        const FrameRecord *frame = m_game.log().find(newest->decision.frame - age);
        if (!frame || frame->decision.frame < *from || !isSettled(*frame))
            return false;
    }
    return true;
}

} // namespace viewfit
