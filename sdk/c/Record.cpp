#include "c/GameRun.h"
#include "c/Guard.h"
#include "recording/events/Recording.h"
#include "recording/events/RecordingWriter.h"

using namespace viewfit;

namespace {

/// Hands a run's events to a game as lines.
class LineSink
{
public:
    LineSink(const GameRun &game, viewfit_write write, void *context)
        : m_writer(
              {RecordingHeader::Source::Game,
               std::string(game.hardware().gpu.view()),
               {"The game's scene is not in the recording, so its frames are drawn as an empty floor."}}),
          m_write(write),
          m_context(context)
    {
    }

    void operator()(const Event &event)
    {
        m_frames += std::holds_alternative<Stepped>(event) ? 1 : 0;
        if (m_frames > Recording::MaxFrames || (std::holds_alternative<Marker>(event) && m_frames == 0))
            return;
        m_writer.write(event);
        m_write(m_context, m_writer.text().data(), m_writer.text().size());
        m_writer.clear();
    }

private:
    RecordingWriter m_writer;
    std::size_t m_frames = 0;
    viewfit_write m_write;
    void *m_context;
};

} // namespace

viewfit_status viewfit_record(viewfit_run *run, viewfit_write write, void *context)
{
    return guarded([&] {
        GameRun &game = required("run", run);
        game.setSink(write ? EventSink(LineSink(game, write, context)) : EventSink());
        game.tell(Begun{std::make_shared<const Run>(game.run())});
        game.tell(SceneSet());
    });
}

viewfit_status viewfit_mark(viewfit_run *run, const char *text)
{
    return guarded([&] {
        const std::string_view note(&required("text", text));
        within("the length of text", static_cast<double>(note.size()), 0, 1000);
        const GameRun &game = required("run", run);
        game.tell(Marker{game.run().nextFrame() - 1, std::string(note)});
    });
}
