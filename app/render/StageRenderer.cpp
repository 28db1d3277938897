#include "render/StageRenderer.h"

#include "render/gpu/GuardBand.h"
#include "render/gpu/Primer.h"
#include "render/passes/OverlayPass.h"
#include "render/passes/PixelPass.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QScopeGuard>
#include <ssg/qssgrendercontextcore.h>
#include <ssg/qssgrenderhelpers.h>

namespace viewfit {
namespace {

using Matrix = std::array<float, 16>;

/// As frame.glsl lays it out.
struct FrameUniforms
{
    Matrix worldToClip;
    Matrix worldToShadowClip;
    Matrix worldToShadowMap;
    QVector3D toSun;
    float shadowFilterUnits;
    QVector3D toCamera;
    qint32 slotsPerCopy;
    QVector2D shadowFilter;
    qint32 firstWeightSlot;
    float pointSize;
    alignas(16) QVector3D steepestLookup;
    float bufferHeight;
    qint32 decodesSrgb;
    qint32 floorIsFiltered;
    qint32 overlayIsWire;
    float overlayLift;
    Matrix worldToOverlay;
    QVector4D eye;
    QVector3D fogColor;
    float outdoors;
    QVector2D fogCentre;
    float fogPerUnit;
    float farSunlight;
    QVector4D shadowFade;
};

Matrix columnsOf(const QMatrix4x4 &matrix)
{
    Matrix columns{};
    std::copy_n(matrix.constData(), columns.size(), columns.begin());
    return columns;
}

QRhiSampler *newShadowSampler(QRhi &rhi)
{
    QRhiSampler *sampler = newClampedSampler(rhi, QRhiSampler::Linear);
    sampler->setTextureCompareOp(QRhiSampler::LessOrEqual);
    return sampler;
}

/// From the shadow map's coordinates to the following square's, which run from -1 to 1: a factor and a term.
QVector4D shadowFadeOf(const QRhi &rhi, const ShadowWindow &window)
{
    if (!window.fadesFrom)
        return {};
    const float half = window.unitsPerTexel * static_cast<float>(window.square) / 2;
    const QRectF rect = window.rect();
    const bool up = rhi.isYUpInFramebuffer();
    const QVector2D factor(QPointF(rect.width(), up ? rect.height() : -rect.height()));
    const QVector2D term = QVector2D(up ? rect.topLeft() : rect.bottomLeft()) - *window.fadesFrom;
    return QVector4D(factor, term.x(), term.y()) / half;
}

/// In the shadow map's coordinates and depth. The full mesh and pixelation are never sifted, and have no
/// limit.
QVector3D steepestLookupOf(const StageFrame &frame)
{
    const ShadowWindow &window = frame.shadowWindow;
    const QVector3D size(static_cast<float>(window.rect().width()),
                         static_cast<float>(window.rect().height()), window.nearZ - window.farZ);
    const bool limited = frame.mesh->patchwork && frame.pixelation.width == 0;
    const float units = limited ? Receivers::SteepestLookup * frame.unitsPerPixel() : 1e9F;
    return QVector3D(units, units, units) / size;
}

constexpr int PoseTextureWidth = 3 * Poses::SlotsPerRow;

} // namespace

struct StageRenderer::Passes
{
    explicit Passes(QRhi &rhi)
        : uniforms(
              created(rhi.newBuffer(QRhiBuffer::Dynamic, QRhiBuffer::UniformBuffer, sizeof(FrameUniforms)))),
          poses(created(rhi.newTexture(QRhiTexture::RGBA32F, {PoseTextureWidth, 1}))),
          poseSampler(created(newClampedSampler(rhi, QRhiSampler::Nearest))),
          shadowSampler(created(newShadowSampler(rhi))),
          shadow(rhi)
    {
    }

    std::unique_ptr<QRhiBuffer> uniforms;
    std::unique_ptr<QRhiTexture> poses;
    std::unique_ptr<QRhiSampler> poseSampler;
    std::unique_ptr<QRhiSampler> shadowSampler;
    ShadowPass shadow;
    MeshPass figures;
    FloorPass floor;
    OverlayPass overlay;
    Primer primer;
    GpuStore store;
    std::optional<PixelPass> pixels;
};

StageRenderer::StageRenderer(std::shared_ptr<FrameMeter> meter) : m_meter(std::move(meter)) {}

StageRenderer::~StageRenderer()
{
    releasePasses();
}

bool StageRenderer::prepareData(QSSGFrameData & /*data*/)
{
    return m_frame != nullptr;
}

void StageRenderer::prepareRender(QSSGFrameData &data)
try {
    // What did not fit is not tried again with every frame.
    if (m_unfit && m_unfit->scene == m_frame->scene && m_unfit->buffer == m_frame->buffer
        && m_unfit->shadowWindow.square == m_frame->shadowWindow.square)
        return;
    m_unfit.reset();
    QRhi &rhi = *data.contextInterface()->rhiContext()->rhi();
    if (!m_passes) {
        m_passes = std::make_unique<Passes>(rhi);
        // A lost device takes its resources with it. The next frame holds all that is needed to rebuild them.
        rhi.addCleanupCallback(this, [this](QRhi *) { m_passes.reset(); });
    }
    if (m_frame->shadowSource)
        prepare(data, *m_frame->shadowSource);
    prepare(data, *m_frame);
} catch (const std::bad_alloc &) {
    m_unfit = m_frame;
    releasePasses();
}

void StageRenderer::releasePasses()
{
    if (m_passes)
        m_passes->uniforms->rhi()->removeCleanupCallback(this);
    m_passes.reset();
}

void StageRenderer::prepare(QSSGFrameData &data, const StageFrame &frame)
{
    const QSSGRhiContext &quick3d = *data.contextInterface()->rhiContext();
    QRhi &rhi = *quick3d.rhi();
    Passes &own = *m_passes;

    m_report = {.frame = frame.number, .disturbed = frame.readBack, .readBack = frame.readBack};
    m_report.drawn.savings = frame.poses.savings;
    m_report.drawn.savings.unbuiltSectors = frame.sectors.unbuilt;
    const PassContext whole{rhi,
                            *quick3d.commandBuffer(),
                            *rhi.nextResourceUpdateBatch(),
                            *quick3d.renderTarget(),
                            frame,
                            m_report,
                            *own.uniforms,
                            *own.poses,
                            own.shadow.map(),
                            *own.poseSampler,
                            *own.shadowSampler};
    auto abandon = qScopeGuard([&] { whole.updates.release(); });
    if (frame.pixelation.width == 0)
        own.pixels.reset();
    else if (!own.pixels)
        own.pixels.emplace();
    const PassContext context =
        whole.with(whole.updates, own.pixels ? own.pixels->target(whole) : whole.target);

    uploadFrame(context, frame.camera.isPerspective()
                             ? frame.camera.viewProjection()
                             : QSSGCameraHelpers::getViewProjectionMatrix(data.activeCamera()));
    own.store.beginFrame(context);
    own.figures.prepare(context, own.store);
    if (frame.hasFloor())
        own.floor.prepare(context);
    own.overlay.prepare(context, own.figures.surfaces());
    if (own.pixels)
        own.pixels->prepare(whole);
    abandon.dismiss();
    context.commands.resourceUpdate(&context.updates);
    own.store.endFrame(context);
    if (!frame.isCoverageProbe)
        own.shadow.draw(context, own.figures);
    if (frame.hasFloor())
        own.floor.filterShadow(context);
    if (&frame != m_frame.get())
        return;
    if (own.pixels) {
        context.commands.beginPass(&context.target, frame.backdrop(), {1, 0});
        drawScene(context.commands, context.target);
        context.commands.endPass();
    }
    own.primer.draw(whole);
}

void StageRenderer::drawScene(QRhiCommandBuffer &commands, const QRhiRenderTarget &target)
{
    const QRhiViewport viewport = GuardBand(*target.rhi(), *m_frame, target.pixelSize()).viewport();
    // The floor comes after the figures, so that what they hide of it is never shaded.
    Drawn &drawn = m_report.drawn;
    m_passes->figures.draw(MeshPass::Layer::Opaque, commands, viewport, drawn);
    if (m_frame->hasFloor())
        m_passes->floor.draw(commands, viewport, drawn);
    m_passes->figures.draw(MeshPass::Layer::Blended, commands, viewport, drawn);
    m_passes->overlay.draw(commands, viewport, drawn);
}

void StageRenderer::uploadFrame(const PassContext &context, const QMatrix4x4 &worldToClip)
{
    const ShadowWindow &window = m_frame->shadowWindow;
    const Poses &poses = context.frame.poses;
    const QMatrix4x4 toBackend = context.rhi.clipSpaceCorrMatrix();
    const float unitsPerPixel = m_frame->unitsPerPixel();
    const float filterUnits = m_frame->shadowFilterUnits();
    const World *world = m_frame->scene->world.get();
    const QColor fog(m_frame->backdrop());
    const FrameUniforms uniforms{
        columnsOf(toBackend
                  * GuardBand(context.rhi, *m_frame, context.target.pixelSize()).widened(worldToClip)),
        columnsOf(toBackend
                  * GuardBand(context.rhi, *m_frame, window.texels.size()).widened(window.viewProjection())),
        columnsOf(ShadowPass::lookUpMatrix(context.rhi, window)),
        window.toSun,
        filterUnits,
        m_frame->camera.rotation.rotatedVector({0, 0, 1}),
        poses.slotsPerCopy,
        {filterUnits / static_cast<float>(window.rect().width()),
         filterUnits / static_cast<float>(window.rect().height())},
        poses.firstWeightSlot,
        m_frame->pointSize,
        steepestLookupOf(*m_frame),
        static_cast<float>(context.target.pixelSize().height()),
        shadersDecodeSrgb(context.rhi),
        SunlitPass::pays(*m_frame),
        m_frame->overlay == Overlay::Wireframe,
        (m_frame->camera.isPerspective() ? 0.3F : 1.5F) * unitsPerPixel,
        columnsOf(OverlayPass::toTexels(*m_frame)),
        m_frame->camera.isPerspective() ? QVector4D(m_frame->camera.eye(), 1)
                                        : QVector4D(m_frame->camera.rotation.rotatedVector({0, 0, 1})),
        {fog.redF(), fog.greenF(), fog.blueF()},
        world && world->outdoors ? 1.0F : 0.0F,
        {m_frame->focus.x(), m_frame->focus.z()},
        1 / m_frame->drawDistance,
        world ? world->farSunlight : 1,
        shadowFadeOf(context.rhi, window),
    };
    context.updates.updateDynamicBuffer(&context.frameUniforms, 0, sizeof(uniforms), &uniforms);

    if (context.poses.pixelSize().height() < poses.rows) {
        context.poses.setPixelSize({PoseTextureWidth, poses.rows});
        create(context.poses);
        m_report.disturbed = true;
    }
    QRhiTextureSubresourceUploadDescription rows(poses.texels);
    rows.setSourceSize({PoseTextureWidth, poses.rows});
    context.updates.uploadTexture(&context.poses, QRhiTextureUploadEntry(0, 0, rows));
}

void StageRenderer::render(QSSGFrameData &data)
{
    if (m_unfit) {
        m_meter->drew({.frame = m_frame->number, .readBack = m_frame->readBack, .outOfMemory = true});
        return;
    }
    const QSSGRhiContext &quick3d = *data.contextInterface()->rhiContext();
    QRhiCommandBuffer &commands = *quick3d.commandBuffer();
    const QRhiRenderTarget &target = *quick3d.renderTarget();

    Drawn &drawn = m_report.drawn;
    drawn.buffer = {target.pixelSize().width(), target.pixelSize().height()};
    drawn.samples = grantedSamples(quick3d);
    // Four bytes each of colour and depth a sample, and the picture that several samples resolve into.
    drawn.memoryBytes += std::int64_t{drawn.buffer.width} * drawn.buffer.height
                         * (8 * drawn.samples + (drawn.samples > 1 ? 4 : 0));
    drawn.cosmeticTime = m_frame->cosmeticTime;
    drawn.culled = m_frame->poses.culled;
    drawn.floorless = m_frame->scene->world != nullptr;
    drawn.lodsPerInstance = drawn.floorless || !m_frame->lods.empty();
    drawn.missingSectors = m_frame->sectors.missing;

    if (m_passes->pixels)
        m_passes->pixels->draw(commands, viewportOf(target), drawn);
    else
        drawScene(commands, target);
    m_meter->drew(m_report);
}

int StageRenderer::grantedSamples(const QSSGRhiContext &context)
{
    const int reported = context.renderTarget()->sampleCount();
    const auto [entry, isNew] = m_grantedSamples.try_emplace(reported, reported);
    // An OpenGL driver may round the count up without telling Qt, so ask the bound framebuffer.
    if (isNew && context.rhi()->backend() == QRhi::OpenGLES2) {
        context.commandBuffer()->beginExternal();
        GLint samples = 0;
        QOpenGLContext::currentContext()->functions()->glGetIntegerv(GL_SAMPLES, &samples);
        context.commandBuffer()->endExternal();
        entry->second = std::max(samples, 1);
    }
    return entry->second;
}

} // namespace viewfit
