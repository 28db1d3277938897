// Each function checks its arguments, and hands them to a GameRun.
#include "c/GameRun.h"
#include "c/Structs.h"
#include "planner/policy/Format.h"
#include "planner/rules/TextureRule.h"

#include <limits>

using namespace viewfit;

namespace {

constexpr double Endless = std::numeric_limits<double>::infinity();

} // namespace

// NOLINTBEGIN(readability-identifier-naming): the names are those of the C header.

int viewfit_api_version(void)
{
    return VIEWFIT_API_VERSION;
}

viewfit_status viewfit_create(const char *policy, size_t size, const viewfit_options *options,
                              viewfit_run **run)
{
    return guarded([&] {
        required("run", run) = nullptr;
        *run =
            new viewfit_run(toBytes("policy", policy, size), options ? whole(*options) : viewfit_options{});
    });
}

void viewfit_destroy(viewfit_run *run)
{
    delete run;
}

viewfit_status viewfit_set_policy(viewfit_run *run, const char *policy, size_t size)
{
    return guarded([&] { required("run", run).setPolicy(toBytes("policy", policy, size)); });
}

viewfit_status viewfit_tunable(const viewfit_run *run, const char *key, double *value)
{
    return guarded([&] {
        const std::string_view name(&required("key", key));
        const auto found = std::ranges::find(policyKeys(), name, &Tunable::key);
        if (found == policyKeys().end() || found->isList())
            throw BadArgument(formatted("key: a policy has no number called {}", name));
        required("value", value) = found->valuesIn(required("run", run).run().activePolicy()).front();
    });
}

viewfit_status viewfit_set_lever(viewfit_run *run, int index, const char *name, int steps, double loss)
{
    return guarded([&] {
        within("index", index, 0, VIEWFIT_MAX_GAME_LEVERS - 1);
        within("steps", steps, 0, GameLever::MaxSteps);
        required("run", run)
            .setLever(static_cast<std::size_t>(index),
                      {&required("name", name), steps, within("loss", loss, 0, 0.5)});
    });
}

viewfit_status viewfit_step(viewfit_run *run, const viewfit_inputs *inputs, double now_ms, viewfit_plan *plan)
{
    return guarded([&] {
        sharedSize(required("plan", plan));
        required("run", run).step(whole(required("inputs", inputs)), toTime("now_ms", now_ms));
        fill(*plan, toPlan(run->decision(), run->lodRule()));
    });
}

viewfit_status viewfit_tick(viewfit_run *run, double now_ms, int changed, viewfit_verdict *verdict)
{
    return guarded([&] {
        viewfit_verdict &result = required("verdict", verdict);
        result = required("run", run).tick(toTime("now_ms", now_ms), changed != 0);
    });
}

viewfit_status viewfit_observe(viewfit_run *run, const viewfit_timing *timing)
{
    return guarded([&] { required("run", run).observe(toTiming(whole(required("timing", timing)))); });
}

viewfit_status viewfit_observe_gpu(viewfit_run *run, int64_t frame, double gpu_ms)
{
    return guarded([&] { required("run", run).observe(GpuTiming{frame, toDuration("gpu_ms", gpu_ms)}); });
}

viewfit_status viewfit_choose_lod(const viewfit_run *run, const double *cells, size_t count, double distance,
                                  double scale, int *lod)
{
    static_assert(VIEWFIT_MAX_LODS == Ladder::Capacity);
    return guarded([&] {
        within("count", static_cast<double>(count), 0, VIEWFIT_MAX_LODS);
        Ladder ladder;
        for (const double cell : std::span(count > 0 ? &required("cells", cells) : nullptr, count))
            ladder.insert(within("cells", cell, ladder.size() > 0 ? ladder.back() : 0, Endless));
        const int had = required("lod", lod);
        *lod = required("run", run)
                   .lodRule()
                   .choose(ladder, within("distance", distance, 0, std::numeric_limits<double>::max()),
                           within("scale", scale, std::numeric_limits<double>::min(), Endless),
                           had < 0 ? std::nullopt : std::optional(had));
    });
}

viewfit_status viewfit_dropped_mips(const viewfit_run *run, int side, double css_span, int *dropped)
{
    return guarded([&] {
        within("side", side, 1, Endless);
        required("dropped", dropped) = droppedMipLevels(required("run", run).decision().plan, side,
                                                        within("css_span", css_span, 0, Endless));
    });
}

viewfit_status viewfit_redraw_shadow(viewfit_run *run, int change, int *redraw)
{
    static_assert(static_cast<int>(ShadowChange::Window) == VIEWFIT_SHADOW_INVALID);
    return guarded([&] {
        within("change", change, VIEWFIT_SHADOW_STILL, VIEWFIT_SHADOW_INVALID);
        int &result = required("redraw", redraw);
        result = required("run", run).redrawShadow(static_cast<ShadowChange>(change)) ? 1 : 0;
    });
}

viewfit_status viewfit_reason(viewfit_run *run, int about, const char **reason)
{
    return guarded([&] { required("reason", reason) = required("run", run).reasonAbout(about).c_str(); });
}

const char *viewfit_profile(const viewfit_run *run, size_t index)
{
    const char *name = nullptr;
    guarded([&] {
        const ProfileSet &applied = required("run", run).decision().plan.profiles;
        const auto profiles = run->run().policy().profiles.list();
        for (std::size_t place = 0; place < profiles.size() && !name; ++place) {
            if (applied[place] && index-- == 0)
                name = profiles[place].name.c_str();
        }
    });
    return name;
}

// NOLINTEND(readability-identifier-naming)
