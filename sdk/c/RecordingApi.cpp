// These functions record a run, or add to what is recorded.
#include "c/LastMoments.h"
#include "c/Structs.h"
#include "link/protocol/Protocol.h"
#include "recording/events/Recording.h"

using namespace viewfit;

namespace {

/// Hands a run's events to a game as lines.
class LineTap : public Tap
{
public:
    LineTap(GameRun &game, viewfit_write write, void *context) : m_write(write), m_context(context)
    {
        const std::string opening = game.openingLines(game.beginning());
        write(context, opening.data(), opening.size());
    }

    void hear(const GameEvent &event, std::string_view lines) override
    {
        m_frames += std::holds_alternative<Stepped>(event) ? 1 : 0;
        if (m_frames <= Recording::MaxFrames)
            m_write(m_context, lines.data(), lines.size());
    }

private:
    std::size_t m_frames = 0;
    viewfit_write m_write;
    void *m_context;
};

} // namespace

// NOLINTBEGIN(readability-identifier-naming): the names are those of the C header.

viewfit_status viewfit_record(viewfit_run *run, viewfit_write write, void *context)
{
    return guarded([&] {
        GameRun &game = required("run", run);
        game.tap(Tap::Slot::Recording) = write ? std::make_unique<LineTap>(game, write, context) : nullptr;
    });
}

viewfit_status viewfit_keep(viewfit_run *run, int frames)
{
    return guarded([&] {
        GameRun &game = required("run", run);
        within("frames", frames, 0, 100'000);
        game.tap(Tap::Slot::LastMoments) = frames > 0 ? std::make_unique<LastMoments>(game, frames) : nullptr;
    });
}

viewfit_status viewfit_last_moments(viewfit_run *run, const char **text, size_t *size)
{
    return guarded([&] {
        auto *kept = static_cast<LastMoments *>(required("run", run).tap(Tap::Slot::LastMoments).get());
        if (!kept)
            throw BadArgument("the run keeps no frames");
        required("text", text);
        required("size", size);
        const std::string &recording = kept->text();
        *text = recording.c_str();
        *size = recording.size();
    });
}

viewfit_status viewfit_mark(viewfit_run *run, const char *text)
{
    return guarded([&] {
        GameRun &game = required("run", run);
        game.tell(
            Marker{game.run().nextFrame() - 1, std::string(toText("text", text, protocol::MaxNoteBytes))});
    });
}

viewfit_status viewfit_span(viewfit_run *run, const char *name, double start_ms, double took_ms)
{
    return guarded([&] {
        required("run", run)
            .addSpan(toText("name", name, protocol::MaxNameBytes), toTime("start_ms", start_ms),
                     toDuration("took_ms", took_ms));
    });
}

viewfit_status viewfit_report(viewfit_run *run, const viewfit_drawn *drawn)
{
    return guarded([&] {
        const Decision &decision = required("run", run).decision();
        run->tell(Shown{decision.frame, toDrawn(whole(required("drawn", drawn)), decision.plan)});
    });
}

// NOLINTEND(readability-identifier-naming)
