// A game's frame loop under a policy that an artist has tuned. The renderer is a stand-in whose GPU time
// follows the pixels, and the clock is the sum of its frames.
#include <files/InputError.h>
#include <files/PolicyFile.h>
#include <plan/Run.h>

#include <fstream>
#include <iostream>
#include <sstream>

using viewfit::Milliseconds;

namespace {

/// A real one would size its buffer, and take its samples, shadow, floor and mesh level from `decision.plan`.
Milliseconds render(const viewfit::Decision &decision)
{
    return Milliseconds(4 + 45e-6 * static_cast<double>(decision.buffer.pixels()));
}

void play(const viewfit::Policy &policy)
{
    viewfit::Run run(policy);
    const viewfit::Inputs inputs{.canvas = {393, 379, 3}, .zoom = policy.homeZoom};
    std::string shown;

    for (Milliseconds now{}; now < std::chrono::seconds(10);) {
        const viewfit::Decision decision = run.step(inputs, now);
        const Milliseconds gpu = render(decision);
        const Milliseconds interval = std::max(gpu, Milliseconds(1000 / inputs.refreshHz));
        now += interval;
        run.observe(
            viewfit::FrameTiming{.frame = decision.frame, .interval = interval, .work = Milliseconds(2)});
        run.observe(viewfit::GpuTiming{decision.frame, gpu});

        std::ostringstream plan;
        plan << decision.buffer.width << " x " << decision.buffer.height << ", " << decision.plan.samples
             << " samples, shadow " << decision.plan.shadowSquare;
        if (plan.str() != shown) {
            shown = plan.str();
            std::cout << "frame " << decision.frame << ": " << shown << '\n';
        }
    }
}

} // namespace

int main(int argc, char **argv)
try {
    const std::ifstream file(argc == 2 ? argv[1] : "");
    if (!file) {
        std::cerr << "usage: game POLICY.json\n";
        return 2;
    }
    std::ostringstream text;
    text << file.rdbuf();
    play(viewfit::parsePolicy(text.str(), argv[1]));
} catch (const viewfit::InputError &error) {
    std::cerr << error.what() << '\n';
    return 2;
}
