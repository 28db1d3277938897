#include "stage/StageRenderer.h"

#include "stage/OverlayPass.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>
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
    alignas(16) qint32 decodesSrgb;
    qint32 floorIsFiltered;
    qint32 overlayIsWire;
    float overlayLift;
    Matrix worldToOverlay;
};

Matrix columnsOf(const QMatrix4x4 &matrix)
{
    Matrix columns{};
    std::copy_n(matrix.constData(), columns.size(), columns.begin());
    return columns;
}

QRhiSampler *newShadowSampler(QRhi &rhi)
{
    QRhiSampler *sampler = rhi.newSampler(QRhiSampler::Linear, QRhiSampler::Linear, QRhiSampler::None,
                                          QRhiSampler::ClampToEdge, QRhiSampler::ClampToEdge);
    sampler->setTextureCompareOp(QRhiSampler::LessOrEqual);
    return sampler;
}

constexpr int PoseTextureWidth = 3 * Poses::SlotsPerRow;

} // namespace

struct StageRenderer::Resources
{
    explicit Resources(QRhi &rhi)
        : uniforms(
              created(rhi.newBuffer(QRhiBuffer::Dynamic, QRhiBuffer::UniformBuffer, sizeof(FrameUniforms)))),
          poses(created(rhi.newTexture(QRhiTexture::RGBA32F, {PoseTextureWidth, 1}))),
          poseSampler(created(rhi.newSampler(QRhiSampler::Nearest, QRhiSampler::Nearest, QRhiSampler::None,
                                             QRhiSampler::ClampToEdge, QRhiSampler::ClampToEdge))),
          shadowSampler(created(newShadowSampler(rhi))),
          shadow(rhi)
    {
    }

    std::unique_ptr<QRhiBuffer> uniforms;
    std::unique_ptr<QRhiTexture> poses;
    std::unique_ptr<QRhiSampler> poseSampler;
    std::unique_ptr<QRhiSampler> shadowSampler;
    ShadowPass shadow;
    FigurePass figures;
    FloorPass floor;
    OverlayPass overlay;
};

StageRenderer::StageRenderer(std::shared_ptr<FrameMeter> meter) : m_meter(std::move(meter)) {}

StageRenderer::~StageRenderer()
{
    if (m_resources)
        m_resources->uniforms->rhi()->removeCleanupCallback(this);
}

bool StageRenderer::prepareData(QSSGFrameData & /*data*/)
{
    return m_frame != nullptr;
}

void StageRenderer::prepareRender(QSSGFrameData &data)
{
    QRhi &rhi = *data.contextInterface()->rhiContext()->rhi();
    if (!m_resources) {
        m_resources = std::make_unique<Resources>(rhi);
        // A lost device takes its resources with it. The next frame holds all that is needed to rebuild them.
        rhi.addCleanupCallback(this, [this](QRhi *) { m_resources.reset(); });
    }
    if (m_frame->shadowSource)
        prepare(data, *m_frame->shadowSource);
    prepare(data, *m_frame);
}

void StageRenderer::prepare(QSSGFrameData &data, const StageFrame &frame)
{
    const QSSGRhiContext &quick3d = *data.contextInterface()->rhiContext();
    QRhi &rhi = *quick3d.rhi();
    Resources &own = *m_resources;

    m_report = {.frame = frame.number, .disturbed = frame.readBack, .readBack = frame.readBack};
    const PassContext context{rhi,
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
    uploadFrame(context, QSSGCameraHelpers::getViewProjectionMatrix(data.activeCamera()));
    own.figures.prepare(context);
    own.floor.prepare(context);
    own.overlay.prepare(context, own.figures.surfaces());
    context.commands.resourceUpdate(&context.updates);
    own.shadow.draw(context, own.figures.mesh(), own.figures.casters());
    own.floor.filterShadow(context);
}

void StageRenderer::uploadFrame(const PassContext &context, const QMatrix4x4 &worldToClip)
{
    const ShadowWindow &window = m_frame->shadowWindow;
    const Poses &poses = context.frame.poses;
    const QMatrix4x4 toBackend = context.rhi.clipSpaceCorrMatrix();
    // A map much finer than the buffer would alias, so the taps never close in to under half a pixel.
    const auto unitsPerPixel = static_cast<float>(m_frame->camera.span.width() / m_frame->buffer.width);
    const float filterUnits = std::max(window.unitsPerTexel, unitsPerPixel / 2);
    const FrameUniforms uniforms{
        columnsOf(toBackend * worldToClip),
        columnsOf(toBackend * window.viewProjection()),
        columnsOf(ShadowPass::lookUpMatrix(context.rhi, window)),
        window.toSun,
        filterUnits,
        m_frame->camera.rotation.rotatedVector({0, 0, 1}),
        poses.slotsPerCopy,
        {filterUnits / static_cast<float>(window.rect().width()),
         filterUnits / static_cast<float>(window.rect().height())},
        poses.firstWeightSlot,
        m_frame->pointSize,
        shadersDecodeSrgb(context.rhi),
        SunlitPass::pays(*m_frame),
        m_frame->overlay == Overlay::Wireframe,
        1.5F * unitsPerPixel,
        columnsOf(OverlayPass::toTexels(*m_frame)),
    };
    context.updates.updateDynamicBuffer(&context.frameUniforms, 0, sizeof(uniforms), &uniforms);

    if (context.poses.pixelSize().height() < poses.rows) {
        context.poses.setPixelSize({PoseTextureWidth, poses.rows});
        context.poses.create();
        m_report.disturbed = true;
    }
    QRhiTextureSubresourceUploadDescription rows(poses.texels);
    rows.setSourceSize({PoseTextureWidth, poses.rows});
    context.updates.uploadTexture(&context.poses, QRhiTextureUploadEntry(0, 0, rows));
}

void StageRenderer::render(QSSGFrameData &data)
{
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
    drawn.culled = static_cast<int>(m_frame->scene->copies.size()) - m_frame->poses.inView;

    // The floor comes after the figures, so that what they hide of it is never shaded.
    m_resources->figures.draw(FigurePass::Layer::Opaque, commands, viewportOf(target), drawn);
    m_resources->floor.draw(commands, viewportOf(target), drawn);
    m_resources->figures.draw(FigurePass::Layer::Blended, commands, viewportOf(target), drawn);
    m_resources->overlay.draw(commands, viewportOf(target), m_resources->figures.mesh(), drawn);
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
