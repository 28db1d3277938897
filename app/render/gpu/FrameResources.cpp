#include "render/gpu/FrameResources.h"

#include <numbers>

namespace viewfit {
namespace {

constexpr int PoseTextureWidth = 3 * DrawList::SlotsPerRow;

struct Matrix
{
    Matrix(const QMatrix4x4 &matrix = {})
    {
        std::copy_n(matrix.constData(), columns.size(), columns.begin());
    }

    std::array<float, 16> columns{};
};

/// frame.glsl lays it out alike, and explains it.
struct FrameUniforms
{
    Matrix worldToClip;
    Matrix worldToShadowMap;
    Matrix worldToOverlay;
    Matrix worldToPicture;
    Matrix clipToSky;
    QVector4D eye;
    QVector4D shadowFade;
    std::array<QVector4D, 11> irradiance;
    QVector3D toSun;
    float shadowFilterUnits;
    QVector3D toCamera;
    float overlayLift;
    QVector3D sunColor;
    float farSunlight;
    QVector3D skyColor;
    float pointSize;
    QVector3D fogColor;
    float fogPerUnit;
    QVector2D fogCentre;
    QVector2D shadowFilter;
    QVector2D targetSize;
    QVector2D toPixelCentre;
    QVector3D floorLight;
    qint32 overlayIsWire;
    QVector3D lightGridCorner;
    qint32 lightCount;
    QVector3D lightCellsPerUnit;
    float mapIntensity;
    std::array<qint32, 3> lightCells;
    qint32 toneMapping;
    float exposure;
    float metresPerUnit;
    qint32 gradesFloor;
};

QVector2D vectorOf(QSizeF size)
{
    return QVector2D(QPointF(size.width(), size.height()));
}

/// Maps OpenGL's clip space to the coordinates and the depth of a texture that was drawn in it.
QMatrix4x4 clipToTexture(const QRhi &rhi)
{
    QMatrix4x4 toTexture;
    toTexture.translate(0.5F, 0.5F, 0.5F);
    toTexture.scale(0.5F, rhi.isYUpInFramebuffer() ? 0.5F : -0.5F, 0.5F);
    return toTexture;
}

/// An orthographic camera would see one point of the sky, so it sees as much as a usual lens does.
QMatrix4x4 clipToSky(const QRhi &rhi, const Camera &camera)
{
    const QSizeF half = camera.extent / (camera.isPerspective ? 2 : 2 * camera.extent.height());
    QMatrix4x4 matrix;
    matrix.rotate(camera.rotation);
    matrix.translate(0, 0, -1);
    matrix.scale(static_cast<float>(half.width()),
                 static_cast<float>(rhi.isYUpInNDC() ? half.height() : -half.height()));
    return matrix;
}

/// Like all light in the shaders, it is divided by π.
QVector3D sunColorOf(const Environment &environment)
{
    constexpr float StudioSun = 0.88F;
    if (const auto &sun = environment.sun)
        return sun->light->color * sun->light->intensity * std::numbers::inv_pi_v<float>;
    return StudioSun * environment.sunColor;
}

std::array<QVector4D, 11> irradianceOf(const Environment &environment)
{
    const auto [harmonics, toPeak, peak] = environment.map ? environment.map->irradiance : Irradiance();
    std::array<QVector4D, 11> terms;
    std::ranges::transform(harmonics, terms.begin(), &QVector3D::toVector4D);
    terms[9] = peak.toVector4D();
    terms[10] = toPeak.toVector4D();
    return terms;
}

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

QMatrix4x4 toOverlay(const StageFrame &frame)
{
    if (frame.overlay == Overlay::ShadowTexels) {
        const QSize window = frame.framing.shadowWindow.texels.size();
        QMatrix4x4 fromClip;
        fromClip.scale(static_cast<float>(window.width()) / 2, static_cast<float>(window.height()) / 2);
        fromClip.translate(1, 1);
        return fromClip * frame.framing.shadowWindow.viewProjection();
    }
    const QSizeF texels = frame.floor ? frame.floor->shades.size() : QSize(0, 0);
    const QVector2D size(static_cast<float>(texels.width()), static_cast<float>(texels.height()));
    QMatrix4x4 fromAbove;
    fromAbove.setRow(0, {size.x() / Floor::Width, 0, 0, size.x() / 2});
    fromAbove.setRow(1, {0, 0, size.y() / Floor::Depth, size.y() / 2});
    return fromAbove;
}

FrameUniforms frameUniformsOf(const QRhi &rhi, const StageFrame &frame, QSize size)
{
    const Framing &framing = frame.framing;
    const Camera &camera = framing.camera;
    const ShadowWindow &window = framing.shadowWindow;
    const Environment &environment = frame.scene->environment;
    const LightGrid &lights = frame.drawList.lights;
    const QVector2D unitsPerPixel =
        vectorOf(framing.span) / vectorOf(QSize(frame.buffer.width, frame.buffer.height));
    // A map much finer than the buffer would alias, so the filter's taps never close in to under half a
    // pixel.
    const float filterUnits =
        std::max(window.unitsPerTexel, camera.isPerspective ? 0 : unitsPerPixel.x() / 2);
    return {
        .worldToShadowMap = clipToTexture(rhi) * window.viewProjection(),
        .worldToOverlay = toOverlay(frame),
        .worldToPicture = clipToTexture(rhi) * camera.viewProjection(),
        .clipToSky = clipToSky(rhi, camera),
        .eye = camera.isPerspective ? QVector4D(camera.position, 1) : QVector4D(camera.toViewer()),
        .shadowFade = shadowFadeOf(rhi, window),
        .irradiance = irradianceOf(environment),
        .toSun = window.toSun,
        .shadowFilterUnits = filterUnits,
        .toCamera = camera.toViewer(),
        .overlayLift = (camera.isPerspective ? 0.3F : 1.5F) * std::max(unitsPerPixel.x(), unitsPerPixel.y()),
        .sunColor = sunColorOf(environment),
        .farSunlight = environment.farSunlight,
        .skyColor = environment.skyColor,
        .pointSize = frame.pointSize,
        .fogColor = linearColor(frame.backdrop()).toVector3D(),
        .fogPerUnit = 1 / framing.drawDistance,
        .fogCentre = {framing.focus.x(), framing.focus.z()},
        .shadowFilter = QVector2D(filterUnits, filterUnits) / vectorOf(window.rect().size()),
        .targetSize = vectorOf(size),
        .floorLight = environment.map ? environment.map->irradiance.at({0, 1, 0}) * environment.mapIntensity
                                      : QVector3D(-1, 0, 0),
        .overlayIsWire = frame.overlay == Overlay::Wireframe,
        .lightGridCorner = lights.corner,
        .lightCount = static_cast<qint32>(lights.lights.size()),
        .lightCellsPerUnit = lights.cellsPerUnit,
        .mapIntensity = environment.mapIntensity,
        .lightCells = lights.cells,
        .toneMapping = static_cast<qint32>(environment.toneMapping),
        .exposure = environment.exposure,
        .metresPerUnit = frame.scene->asset->model.metresPerUnit / frame.scene->scale,
        .gradesFloor =
            environment.map || environment.toneMapping != ToneMapping::Neutral || environment.exposure != 1,
    };
}

} // namespace

FrameResources::FrameResources(QRhi &rhi)
    : m_rhi(rhi),
      m_stride(static_cast<quint32>(rhi.ubufAligned(sizeof(FrameUniforms)))),
      m_uniforms(created("frame uniforms",
                         rhi.newBuffer(QRhiBuffer::Dynamic, QRhiBuffer::UniformBuffer, 4 * m_stride))),
      m_poseOffsets(
          created("pose offsets", rhi.newBuffer(QRhiBuffer::Dynamic, QRhiBuffer::VertexBuffer, 1 << 14))),
      m_poses(created("pose texture", rhi.newTexture(QRhiTexture::RGBA32F, {PoseTextureWidth, 1}))),
      m_shadowMap(
          created("shadow map", rhi.newTexture(QRhiTexture::D16, {1, 1}, 1, QRhiTexture::RenderTarget))),
      m_nearestSampler(created("nearest sampler", newClampedSampler(rhi, QRhiSampler::Nearest))),
      m_behindGlass(
          created("picture behind glass", rhi.newTexture(QRhiTexture::RGBA16F, {1, 1}, 1,
                                                         QRhiTexture::RenderTarget | QRhiTexture::MipMapped
                                                             | QRhiTexture::UsedWithGenerateMips))),
      m_behindGlassSampler(
          created("glass sampler", newClampedSampler(rhi, QRhiSampler::Linear, QRhiSampler::Nearest))),
      m_lights(rhi)
{
    QRhiSampler *comparing = newClampedSampler(rhi, QRhiSampler::Linear);
    comparing->setTextureCompareOp(QRhiSampler::LessOrEqual);
    m_shadowSampler = created("shadow sampler", comparing);
}

bool FrameResources::upload(QRhiResourceUpdateBatch &updates, const StageFrame &frame, QSize size,
                            bool twoPasses)
{
    FrameUniforms uniforms = frameUniformsOf(m_rhi, frame, size);
    const auto put = [&](Viewpoint viewpoint, const QMatrix4x4 &worldToClip, float toCentre) {
        // Moving the picture towards a pixel's centre moves the sample away from it.
        const float down = m_rhi.isYUpInNDC() == m_rhi.isYUpInFramebuffer() ? 1 : -1;
        QMatrix4x4 shift;
        shift.translate(QVector3D(2 * toCentre * QVector2D(1, down) / uniforms.targetSize));
        uniforms.worldToClip = shift * m_rhi.clipSpaceCorrMatrix() * worldToClip;
        uniforms.toPixelCentre = {toCentre, toCentre};
        updates.updateDynamicBuffer(m_uniforms.get(), offsetOf(viewpoint).second, sizeof(uniforms),
                                    &uniforms);
    };
    put(Viewpoint::Sun, frame.framing.shadowWindow.viewProjection(), 0);
    put(Viewpoint::Camera, frame.framing.camera.viewProjection(), twoPasses ? 0.25F : 0);
    put(Viewpoint::SecondSample, frame.framing.camera.viewProjection(), -0.25F);
    uniforms.toneMapping = -1;
    put(Viewpoint::BehindGlass, frame.framing.camera.viewProjection(), 0);

    const std::vector<quint32> offsets = offsetsFor(frame);
    const auto bytes = static_cast<quint32>(std::span(offsets).size_bytes());
    const bool moreOffsets = m_poseOffsets->size() < bytes;
    if (moreOffsets) {
        m_poseOffsets->setSize(2 * bytes);
        create(*m_poseOffsets);
    }
    if (bytes > 0)
        updates.updateDynamicBuffer(m_poseOffsets.get(), 0, bytes, offsets.data());

    const auto poses = std::as_bytes(std::span(frame.drawList.poses));
    const QSize texels(PoseTextureWidth,
                       static_cast<int>(frame.drawList.poses.size()) / DrawList::SlotsPerRow);
    const bool morePoses = m_poses->pixelSize().height() < texels.height();
    if (morePoses) {
        m_poses->setPixelSize(texels);
        create(*m_poses);
    }
    QRhiTextureSubresourceUploadDescription rows(poses.data(), static_cast<quint32>(poses.size()));
    rows.setSourceSize(texels);
    updates.uploadTexture(m_poses.get(), QRhiTextureUploadEntry(0, 0, rows));
    return m_lights.upload(updates, frame) || moreOffsets || morePoses;
}

/// A repeated point's instances follow the others, and each has its pixel of the point in its top byte.
std::vector<quint32> FrameResources::offsetsFor(const StageFrame &frame)
{
    const DrawList &list = frame.drawList;
    const auto hasPoints = [](const DrawItem &item) { return item.mesh->count(Topology::Points) > 0; };
    const bool repeats =
        needs(m_rhi, Workaround::RepeatedPoints) && std::ranges::any_of(list.view, hasPoints);
    const quint32 side = repeats ? static_cast<quint32>(std::clamp(qRound(frame.pointSize), 1, 15)) : 1;
    m_pointRepeats = side * side;
    m_firstRepeated = repeats ? static_cast<quint32>(list.poseOffsets.size()) : 0;
    std::vector<quint32> offsets = list.poseOffsets;
    for (std::size_t i = 0; repeats && i < list.poseOffsets.size() * m_pointRepeats; ++i) {
        const auto pixel = static_cast<quint32>(i % m_pointRepeats);
        offsets.push_back(list.poseOffsets[i / m_pointRepeats] | (1 + pixel % side) << 24U
                          | (1 + pixel / side) << 28U);
    }
    return offsets;
}

QRhiShaderResourceBinding FrameResources::uniformBinding() const
{
    using Binding = QRhiShaderResourceBinding;
    return Binding::uniformBufferWithDynamicOffset(0, Binding::VertexStage | Binding::FragmentStage,
                                                   m_uniforms.get(), sizeof(FrameUniforms));
}

QRhiShaderResourceBinding FrameResources::shadowBinding() const
{
    return QRhiShaderResourceBinding::sampledTexture(1, QRhiShaderResourceBinding::FragmentStage,
                                                     m_shadowMap.get(), m_shadowSampler.get());
}

QRhiShaderResourceBinding FrameResources::poseBinding() const
{
    return QRhiShaderResourceBinding::sampledTexture(2, QRhiShaderResourceBinding::VertexStage, m_poses.get(),
                                                     m_nearestSampler.get());
}

QRhiShaderResourceBinding FrameResources::behindGlassBinding() const
{
    return QRhiShaderResourceBinding::sampledTexture(8, QRhiShaderResourceBinding::FragmentStage,
                                                     m_behindGlass.get(), m_behindGlassSampler.get());
}

} // namespace viewfit
