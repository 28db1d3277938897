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

/// Returns whether these triangles use the texture as a palette: flat swatches or gradients with no detail
/// inside a triangle, so that colours at the vertices alone would draw the same picture.
bool usesAsPalette(const Primitive &triangles, const Map &map, const TextureColors &colors);

} // namespace viewfit
