#pragma once

#include "c/viewfit.h"
#include "link/protocol/Commands.h"
#include "link/protocol/MessageReader.h"
#include "link/protocol/Splicer.h"
#include "planner/simulation/ModelledDevice.h"
#include "recording/events/Recording.h"

namespace viewfit::test {

/// A game in C on a modelled device, with a transport of its own that goes straight to Viewfit's reader.
class LinkedRun
{
public:
    explicit LinkedRun(const Load &load, bool canRepeat = true)
        : m_load(load), m_device(std::make_shared<const Load>(load), 1), m_canRepeat(canRepeat)
    {
        reload();
    }
    ~LinkedRun() { viewfit_destroy(run); }
    LinkedRun(const LinkedRun &) = delete;
    LinkedRun &operator=(const LinkedRun &) = delete;

    /// The game starts anew, with its clock at 0.
    void reload()
    {
        viewfit_destroy(run);
        const viewfit_options options{.size = sizeof options, .gpu = "Mali"};
        viewfit_create(nullptr, 0, &options, &run);
        const std::array shots{"hall", "yard"};
        const viewfit_hello greeting{sizeof greeting, m_canRepeat ? 1 : 0, "Quest",
                                     "own",           shots.data(),        shots.size()};
        viewfit_link_open(run, &greeting);
        m_clockFrom = m_device.now();
        m_reader = std::make_unique<MessageReader>();
        m_splicer.breakOff(m_device.now() - Seconds(2));
    }

    viewfit_status send(LinkCommand command)
    {
        command.serial = ++serial;
        const std::string text = toText(command);
        return viewfit_link_receive(run, text.data(), text.size());
    }

    /// Its scene has 400,000 triangles, and fewer at a LOD.
    void draw(int frames = 1)
    {
        for (; frames > 0; --frames) {
            viewfit_link_wishes(run, &wishes);
            viewfit_step(run, &inputs, (m_device.now() - m_clockFrom).count(), &plan);
            const int repeats = m_canRepeat ? wishes.repeats : 1;
            const auto triangles = static_cast<std::int64_t>(4e5 / (1 + 100 * plan.mesh_cell));
            const int side = plan.shadow_square;
            const viewfit_drawn drawn{sizeof drawn,
                                      plan.buffer_width,
                                      plan.buffer_height,
                                      plan.samples,
                                      side,
                                      side,
                                      1,
                                      50,
                                      20,
                                      0,
                                      0,
                                      0,
                                      repeats,
                                      triangles,
                                      triangles};
            viewfit_report(run, &drawn);

            m_device.setLoad(repeated(repeats));
            const auto count = static_cast<double>(triangles);
            const ModelledFrame frame =
                m_device.draw(plan.frame, {{plan.buffer_width, plan.buffer_height},
                                           plan.samples,
                                           {count, 50, count, 20, 1.0 * side * side}});
            const viewfit_timing timing{sizeof timing, 0, plan.frame, frame.duration.count(),
                                        frame.timing.work.count()};
            viewfit_observe(run, &timing);
            if (frame.gpu)
                viewfit_observe_gpu(run, plan.frame, frame.gpu->count());
        }
    }

    /// Returns the message that it has carried.
    std::string carry()
    {
        const char *text = "";
        std::size_t size = 0;
        viewfit_link_take(run, &text, &size);
        m_reader->read({text, size}, m_device.now(), [this](GameMessage message) {
            if (const auto *event = std::get_if<Event>(&message))
                m_splicer.take(*event, m_device.now(), sink);
            else if (const auto *said = std::get_if<Hello>(&message))
                hello = *said;
            else if (const auto *confirmed = std::get_if<Obeyed>(&message))
                obeyed = confirmed->serial;
        });
        return {text, size};
    }

    void play(int frames)
    {
        for (; frames > 0; --frames) {
            draw();
            carry();
        }
    }

    viewfit_run *run = nullptr;
    viewfit_inputs inputs{.size = sizeof inputs, .css_width = 393, .css_height = 660, .pixel_ratio = 3};
    viewfit_plan plan{.size = sizeof plan};
    viewfit_wishes wishes{.size = sizeof wishes};
    Hello hello;
    std::int64_t serial = 0;
    std::int64_t obeyed = 0;
    Recording recording;
    EventSink sink = [this](const Event &event) { recording.add(event); };

private:
    std::shared_ptr<const Load> repeated(int repeats) const
    {
        Load load = m_load;
        Load::Phase &phase = load.phases.front();
        for (double *price :
             {&phase.fixedMs, &phase.msPerMegapixel, &phase.msPerMegasample, &phase.msPerMillionTriangles,
              &phase.msPerShadowMegatexel, &phase.msPerMillionTriangleSamples, &phase.workMs})
            *price *= repeats;
        return std::make_shared<const Load>(load);
    }

    Load m_load;
    ModelledDevice m_device;
    bool m_canRepeat;
    Milliseconds m_clockFrom{};
    std::unique_ptr<MessageReader> m_reader;
    Splicer m_splicer;
};

} // namespace viewfit::test
