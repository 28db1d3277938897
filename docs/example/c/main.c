/* A game's frame loop in C. The renderer is a stand-in whose GPU time follows the pixels, and the clock is
 * the sum of its frames. */
#include <viewfit.h>

#include <stdio.h>

/* A real one would size its buffer, and take its samples, shadow and mesh levels from the plan. */
static double render(const viewfit_plan *plan)
{
    return 4 + 45e-6 * plan->buffer_width * plan->buffer_height;
}

static void play(viewfit_run *run)
{
    const viewfit_inputs inputs = {
        .size = sizeof inputs, .css_width = 393, .css_height = 379, .pixel_ratio = 3};
    viewfit_plan plan = {.size = sizeof plan};
    const char *reason = "";

    for (double now = 0; now < 10000;) {
        viewfit_step(run, &inputs, now, &plan);
        const double gpu = render(&plan);
        const double interval = gpu > 16.7 ? gpu : 16.7;
        const viewfit_timing timing = {
            .size = sizeof timing, .frame = plan.frame, .frame_ms = interval, .work_ms = 2};
        viewfit_observe(run, &timing);
        viewfit_observe_gpu(run, plan.frame, gpu);
        now += interval;
    }
    viewfit_reason(run, VIEWFIT_ABOUT_GOVERNOR, &reason);
    printf("%d x %d, %d samples. %s\n", (int)plan.buffer_width, (int)plan.buffer_height, (int)plan.samples,
           reason);
}

int main(int argc, char **argv)
{
    static char text[(1 << 20) + 1];
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!file) {
        fputs("usage: game POLICY.json\n", stderr);
        return 2;
    }
    const size_t size = fread(text, 1, sizeof text, file);
    fclose(file);

    const viewfit_options options = {.size = sizeof options, .policy_name = argv[1]};
    viewfit_run *run;
    if (viewfit_create(text, size, &options, &run) != VIEWFIT_OK) {
        fprintf(stderr, "%s\n", viewfit_message());
        return 2;
    }
    play(run);
    viewfit_destroy(run);
    return 0;
}
