#include "c/Structs.h"

#include "planner/policy/Format.h"
#include "recording/events/Schema.h"

namespace viewfit {
namespace {

std::optional<double> ifGiven(std::string_view name, double value, double least, double most)
{
    return value == 0 ? std::nullopt : std::optional(within(name, value, least, most));
}

std::optional<Projection> toProjection(const viewfit_inputs &given)
{
    constexpr double Near = 1e-6;
    constexpr double Far = 1e9;
    const auto height = ifGiven("view_height", given.view_height, Near, Far);
    if (!height)
        return std::nullopt;
    const Projection projection{*height,
                                ifGiven("focus_distance", given.focus_distance, Near, Far).value_or(0),
                                ifGiven("scene_radius", given.scene_radius, Near, Far).value_or(Far)};
    within("view_height times focus_distance", projection.viewHeight(), Near, Far);
    return projection;
}

} // namespace

std::string_view toBytes(std::string_view name, const char *bytes, std::size_t size)
{
    return {size == 0 ? bytes : &required(name, bytes), size};
}

std::string_view toText(std::string_view name, const char *text, std::size_t most)
{
    const std::string_view whole(&required(name, text));
    if (whole.size() > most)
        throw BadArgument(formatted("{}: has more than {} bytes", name, most));
    return whole;
}

Milliseconds toTime(std::string_view name, double ms)
{
    return Milliseconds(within(name, ms, -1e15, 1e15));
}

Inputs toInputs(const viewfit_inputs &given, const Policy &policy, const Inputs &standing)
{
    const auto side = [](std::string_view name, int value) {
        return static_cast<int>(within(name, value, 1, Canvas::MaxSide));
    };
    Inputs inputs = standing;
    inputs.canvas = {
        side("css_width", given.css_width), side("css_height", given.css_height),
        ifGiven("pixel_ratio", given.pixel_ratio, Canvas::MinPixelRatio, Canvas::MaxPixelRatio).value_or(1)};
    inputs.pinch = ifGiven("pinch", given.pinch, 1e-3, 1e3).value_or(1);
    inputs.zoom = ifGiven("zoom", given.zoom, 1e-3, 1e3).value_or(policy.homeZoom);
    inputs.maxTextureSide = static_cast<int>(
        ifGiven("max_texture_side", given.max_texture_side, 64, 1 << 16).value_or(inputs.maxTextureSide));
    inputs.maxSamples = static_cast<int>(
        ifGiven("max_samples", given.max_samples, 1, Hardware::MostSamples).value_or(inputs.maxSamples));
    inputs.refreshHz = ifGiven("refresh_hz", given.refresh_hz, 1, 1e4).value_or(inputs.refreshHz);
    inputs.capFps = ifGiven("max_fps", given.max_fps, 1e-2, 1e4);
    inputs.pinnedScale = ifGiven("pinned_scale", given.pinned_scale, 1e-2, 1);
    inputs.projection = toProjection(given);
    inputs.heat = static_cast<Heat>(within("heat", given.heat, VIEWFIT_HEAT_NOMINAL, VIEWFIT_HEAT_CRITICAL));
    inputs.lowBattery = given.low_battery != 0;
    return inputs;
}

Milliseconds toDuration(std::string_view name, double ms)
{
    return Milliseconds(within(name, ms, 0, Milliseconds(std::chrono::days(1)).count()));
}

FrameTiming toTiming(const viewfit_timing &given)
{
    return {.frame = given.frame,
            .interval =
                given.frame_ms == 0 ? std::nullopt : std::optional(toDuration("frame_ms", given.frame_ms)),
            .work = toDuration("work_ms", given.work_ms),
            .disturbed = given.disturbed != 0};
}

Drawn toDrawn(const viewfit_drawn &given, const Plan &plan)
{
    const auto count = []<typename Count>(std::string_view name, Count value, double least = 0,
                                          double most = 1e15) {
        return static_cast<Count>(within(name, static_cast<double>(value), least, most));
    };

    const PixelSize shadow{count("shadow_width", given.shadow_width, 0, schema::MaxSide),
                           count("shadow_height", given.shadow_height, 0, schema::MaxSide)};
    return {
        .buffer = {count("buffer_width", given.buffer_width, 1, schema::MaxSide),
                   count("buffer_height", given.buffer_height, 1, schema::MaxSide)},
        .samples = std::max(count("samples", given.samples, 0, 64), 1),
        .shadowSquare = shadow.pixels() > 0 ? plan.shadowSquare : 0,
        .shadowWindow = shadow,
        .shadowRedrawn = given.shadow_redrawn != 0,
        .meshCell = given.simplified_meshes > 0 ? plan.meshCell : std::nullopt,
        .triangles = count("triangles", given.triangles),
        .drawCalls = count("draw_calls", given.draw_calls),
        .authoredDraws = given.draw_calls,
        .memoryBytes = count("memory_bytes", given.memory_bytes),
        .textureBytes = count("texture_bytes", given.texture_bytes),
        .floorless = true,
        .resources = {.pendingUploads = count("pending", given.pending)},
        .game = GameCounts{count("shadow_triangles", given.shadow_triangles),
                           count("shadow_draw_calls", given.shadow_draw_calls),
                           count("simplified_meshes", given.simplified_meshes),
                           count("shrunk_textures", given.shrunk_textures),
                           std::max(count("repeats", given.repeats), 1)},
    };
}

viewfit_plan toPlan(const Decision &decision, const MeshLodRule &lodRule)
{
    static_assert(VIEWFIT_MAX_GAME_LEVERS == MaxGameLevers);
    const Plan &plan = decision.plan;
    return {
        .size = sizeof(viewfit_plan),
        .buffer_width = decision.buffer.width,
        .buffer_height = decision.buffer.height,
        .wanted_width = plan.buffer.width,
        .wanted_height = plan.buffer.height,
        .samples = plan.samples,
        .detail_tier = plan.detailTier,
        .shadow_square = plan.shadowSquare,
        .shadow_frames = plan.shadowFrames,
        .max_texture_side = plan.maxTextureSide,
        .lever_steps = {plan.steps.ofGame(0), plan.steps.ofGame(1), plan.steps.ofGame(2),
                        plan.steps.ofGame(3)},
        .frame = decision.frame,
        .pinch = plan.pinch,
        .zoom = decision.inputs.zoom,
        .css_per_unit = plan.cssPerUnit,
        .subject_height = plan.subjectHeight,
        .native_density = plan.nativeDensity,
        .lowest_density = plan.lowestDensity,
        .density = plan.density,
        .scale = plan.adaptiveScale,
        .mesh_cell = plan.meshCell.value_or(0),
        .mesh_cell_per_unit = lodRule.followsDistance() ? lodRule.cellAt(1) : 0,
        .cosmetic_ms = plan.cosmeticMs,
        .shadow_half_extent = plan.shadowHalfExtent,
        .floor_scale = plan.floorScale,
        .texels_per_css = plan.texelsPerCss,
        .max_fps = plan.maxFps.value_or(0),
    };
}

} // namespace viewfit
