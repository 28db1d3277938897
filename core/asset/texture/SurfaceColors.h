#pragma once

#include "asset/model/Model.h"

namespace viewfit {

/// Keeps a texture unpacked, so that its texels can be looked up.
class TextureColors
{
public:
    explicit TextureColors(const Texture &texture)
        : m_image(texture.bitmap.unpacked()), m_sampling(texture.sampling)
    {
    }

    /// Returns the linear colour of the texel at `uv`.
    QVector4D at(QVector2D uv) const;

private:
    QImage m_image;
    Sampling m_sampling;
};

/// Keeps the last of a model's textures that was looked at unpacked, since many meshes in a row share one.
class Palettes
{
public:
    explicit Palettes(std::span<const Texture> textures) : m_textures(textures) {}

    /// The result lasts until the next call.
    const TextureColors &colorsOf(std::size_t texture)
    {
        if (!m_colors || m_index != texture)
            m_colors.emplace(m_textures[texture]);
        m_index = texture;
        return *m_colors;
    }

private:
    std::span<const Texture> m_textures;
    std::size_t m_index = 0;
    std::optional<TextureColors> m_colors;
};

/// Returns whether these triangles use the texture as a palette: flat swatches or gradients with no detail
/// inside a triangle, so that colours at the vertices alone would draw the same picture.
bool usesAsPalette(const Primitive &triangles, const Map &map, const TextureColors &colors);

} // namespace viewfit
