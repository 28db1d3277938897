#include "cli/Command.h"
#include "cli/Linking.h"
#include "cli/Options.h"
#include "cli/Output.h"
#include "formats/text/InputError.h"
#include "io/Clocks.h"
#include "jobs/files/FileKinds.h"
#include "jobs/recording/Recorder.h"

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

constexpr Option LinkedFile{"output"_L1, "FILE.jsonl"_L1, "Where to save the recording", 'o'};
constexpr Option LinkedSeconds{"seconds"_L1, "N"_L1, "Stop so long after the game has linked"};
constexpr Option LinkWait{"wait"_L1, "SECONDS"_L1,
                          "How long to wait for a game (default: for ever, or as --seconds)"};
constexpr Option Grace{"grace"_L1, "SECONDS"_L1,
                       "How long a game that has left may take to come back (default 3)"};

/// Records a game from its first event on.
class GameRecording : public QObject
{
public:
    explicit GameRecording(QString path) : m_path(std::move(path)) {}

    void follow(LinkedGame &game)
    {
        m_recorder = std::make_unique<Recorder>(gameHeader(game.hello().hardware.gpu.view()));
        connect(m_recorder.get(), &Recorder::failed, this,
                [this](const QString &message) { m_failure = message; });
        connect(&game, &LinkedGame::happened, this, &GameRecording::take);
        connect(&game, &LinkedGame::connectionChanged, this, [this] { m_changedAt = steadyTime(); });
    }

    bool hasFailed() const { return !m_failure.isEmpty(); }
    Milliseconds sinceConnectionChanged() const { return steadyTime() - m_changedAt; }

    /// Returns the number of frames. Throws an InputError if they could not all be written.
    std::int64_t finish()
    {
        m_recorder->stop();
        if (hasFailed())
            throw InputError(m_failure.toStdString());
        return m_recorder->recordedFrames();
    }

private:
    /// An older file of that name stays until there is a frame to put in its place.
    void take(const Event &event)
    try {
        if (std::holds_alternative<Stepped>(event) && !m_recorder->isRecording() && !hasFailed())
            m_recorder->start(m_path, false);
        m_recorder->take(event);
    } catch (const InputError &error) {
        m_failure = QString::fromUtf8(error.what());
    }

    QString m_path;
    std::unique_ptr<Recorder> m_recorder;
    QString m_failure;
    Milliseconds m_changedAt{};
};

Exit runLink(const Arguments &arguments)
{
    constexpr double Endless = 1e9;
    constexpr double LeastWait = 15; // A browser may take this long to start.
    const auto path = options::readOutputPath(arguments, LinkedFile, {{RecordingSuffix, kinds::Recording}});
    if (!path)
        refuse(LinkedFile, u"is missing; name the recording with -o FILE.jsonl"_s);
    const double seconds = arguments.number(LinkedSeconds, 0.1, 1e7).value_or(Endless);
    const double wait = arguments.number(LinkWait, 0, 1e7).value_or(std::max(seconds, LeastWait));
    const Seconds grace(arguments.number(Grace, 0, 1e7).value_or(3));

    Linking linking(arguments);
    GameRecording recording(*path);
    QObject::connect(&linking.hub(), &LinkHub::joined, &recording, &GameRecording::follow);
    const LinkedGame &game = linking.awaitGame(Seconds(wait));
    waitUntil(
        [&] {
            return recording.hasFailed() || !game.complaint().isEmpty()
                   || (!game.isConnected() && recording.sinceConnectionChanged() >= grace);
        },
        Seconds(seconds));

    const std::int64_t frames = recording.finish();
    say(frames == 0 ? u"the game sent no frame, so nothing was saved"_s
                    : u"saved %L1 %2 as %3"_s.arg(frames).arg(frames == 1 ? u"frame" : u"frames", *path));
    return frames > 0 && game.complaint().isEmpty() ? Exit::Done : Exit::BadUsageOrInput;
}

} // namespace

Command linkCommand()
{
    return {"link"_L1,
            u"-o FILE.jsonl"_s,
            u"Wait for a running game, and record it"_s,
            0,
            {&LinkedFile, &options::Listen, &options::Policy, &LinkedSeconds, &LinkWait, &Grace},
            runLink};
}

} // namespace viewfit
