#include "render/gpu/LightResources.h"

#include "render/gpu/BrdfTable.h"

namespace viewfit {

namespace {

constexpr int WordsPerRow = 1024; ///< lights.glsl has the same.

template <typename Value>
QRhiTextureSubresourceUploadDescription dataOf(const std::vector<Value> &values)
{
    return {values.data(), static_cast<quint32>(std::span(values).size_bytes())};
}

void resize(QRhiTexture &texture, QSize size)
{
    texture.setPixelSize(size);
    create(texture);
}

} // namespace

LightResources::LightResources(QRhi &rhi)
    : m_brdf(created("BRDF table", rhi.newTexture(QRhiTexture::RGBA16F, {BrdfTableSide, BrdfTableSide}))),
      m_cube(created("environment cube", rhi.newTexture(QRhiTexture::RGBA16F, {1, 1}, 1,
                                                        QRhiTexture::CubeMap | QRhiTexture::MipMapped))),
      m_panorama(created("environment panorama", rhi.newTexture(QRhiTexture::RGBA16F, {1, 1}))),
      m_grid(created("light grid", rhi.newTexture(QRhiTexture::R32F, {WordsPerRow, 1}))),
      m_lights(created("lights", rhi.newBuffer(QRhiBuffer::Dynamic, QRhiBuffer::UniformBuffer,
                                               Environment::MostLights * sizeof(PackedLight)))),
      m_nearest(created("light grid sampler", newClampedSampler(rhi, QRhiSampler::Nearest))),
      m_linear(created("BRDF sampler", newClampedSampler(rhi, QRhiSampler::Linear))),
      m_trilinear(
          created("environment sampler", newClampedSampler(rhi, QRhiSampler::Linear, QRhiSampler::Linear))),
      m_wrapping(created("panorama sampler",
                         rhi.newSampler(QRhiSampler::Linear, QRhiSampler::Linear, QRhiSampler::None,
                                        QRhiSampler::Repeat, QRhiSampler::ClampToEdge)))
{
}

bool LightResources::upload(QRhiResourceUpdateBatch &updates, const StageFrame &frame)
{
    const Environment &environment = frame.scene->environment;
    const bool needsBrdf = !environment.isStudio() && !std::exchange(m_hasBrdf, true);
    if (needsBrdf)
        updates.uploadTexture(m_brdf.get(), QRhiTextureUploadEntry(0, 0, dataOf(brdfTable())));
    const bool needsMap = m_map != environment.map || m_showsMap != environment.showsMap;
    if (needsMap)
        uploadMap(updates, environment);
    const LightGrid &grid = frame.drawList.lights;
    if (const auto lights = std::as_bytes(std::span(grid.lights)); !lights.empty())
        updates.updateDynamicBuffer(m_lights.get(), 0, static_cast<quint32>(lights.size()), lights.data());
    return (environment.needsLightGrid() && uploadGrid(updates, grid)) || needsBrdf || needsMap;
}

void LightResources::uploadMap(QRhiResourceUpdateBatch &updates, const Environment &environment)
{
    m_map = environment.map;
    m_showsMap = environment.showsMap;
    resize(*m_cube, m_map ? QSize(EnvironmentMap::Side, EnvironmentMap::Side) : QSize(1, 1));
    resize(*m_panorama, m_showsMap ? m_map->panoramaSize : QSize(1, 1));
    if (!m_map)
        return;

    std::vector<QRhiTextureUploadEntry> entries;
    for (int level = 0; const auto &faces : m_map->levels) {
        for (int face = 0; const EnvironmentMap::Texels &texels : faces)
            entries.emplace_back(face++, level, dataOf(texels));
        ++level;
    }
    QRhiTextureUploadDescription cube;
    cube.setEntries(entries.begin(), entries.end());
    updates.uploadTexture(m_cube.get(), cube);
    if (m_showsMap)
        updates.uploadTexture(m_panorama.get(), QRhiTextureUploadEntry(0, 0, dataOf(m_map->panorama)));
}

bool LightResources::uploadGrid(QRhiResourceUpdateBatch &updates, const LightGrid &grid)
{
    if (grid.lights.empty())
        return false;

    // It has room for a full grid, so that no move of the camera allocates.
    const QSize size(WordsPerRow, grid.wordsPerCell() * LightGrid::MostCells / WordsPerRow);
    const bool grows = m_grid->pixelSize().height() < size.height();
    if (grows)
        resize(*m_grid, size);
    std::vector<float> words = grid.words;
    words.resize(static_cast<std::size_t>(size.width()) * size.height());
    QRhiTextureSubresourceUploadDescription rows = dataOf(words);
    rows.setSourceSize(size);
    updates.uploadTexture(m_grid.get(), QRhiTextureUploadEntry(0, 0, rows));
    return grows;
}

std::array<QRhiShaderResourceBinding, 4> LightResources::bindings() const
{
    using Binding = QRhiShaderResourceBinding;
    return {Binding::sampledTexture(4, Binding::FragmentStage, m_brdf.get(), m_linear.get()),
            Binding::sampledTexture(5, Binding::FragmentStage, m_cube.get(), m_trilinear.get()),
            Binding::uniformBuffer(6, Binding::FragmentStage, m_lights.get()),
            Binding::sampledTexture(7, Binding::FragmentStage, m_grid.get(), m_nearest.get())};
}

QRhiShaderResourceBinding LightResources::panoramaBinding() const
{
    return QRhiShaderResourceBinding::sampledTexture(4, QRhiShaderResourceBinding::FragmentStage,
                                                     m_panorama.get(), m_wrapping.get());
}

} // namespace viewfit
