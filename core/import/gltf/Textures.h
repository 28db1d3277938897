#pragma once

#include "asset/model/Material.h"
#include "import/ImageSet.h"
#include "import/gltf/Document.h"

namespace viewfit::gltf {

/// Reads each texture and decodes each image once, and only if a material uses it.
class TextureReader
{
public:
    TextureReader(Document &document, std::vector<Texture> &textures)
        : m_document(document), m_textures(textures), m_images(document.context())
    {
    }

    /// Holds a texture to the limits. Call it for every texture before reading any.
    void admit(const Field &index);
    /// Returns the texture's place in the list. One that cannot be read is left out with a warning.
    std::optional<std::size_t> read(const Field &index);

private:
    /// Returns the sources in the order in which to try them.
    std::vector<ImageSource> sourcesOf(const Field &texture) const;

    Document &m_document;
    std::vector<Texture> &m_textures;
    std::map<std::size_t, std::optional<std::size_t>> m_read;
    ImageSet m_images;
};

} // namespace viewfit::gltf
