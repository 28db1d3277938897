#include "import/gltf/Textures.h"

using namespace Qt::StringLiterals;

namespace viewfit::gltf {
namespace {

/// glTF uses OpenGL's numbers.
enum Code : std::uint16_t {
    Nearest = 9728,
    Linear = 9729,
    NearestInNearestMip = 9984,
    LinearInNearestMip = 9985,
    NearestBetweenMips = 9986,
    ClampToEdge = 33071,
    MirroredRepeat = 33648,
};

Sampling::Wrap wrapOf(const Field &field)
{
    const std::size_t code = field.count(0);
    return code == ClampToEdge      ? Sampling::Wrap::Clamp
           : code == MirroredRepeat ? Sampling::Wrap::Mirror
                                    : Sampling::Wrap::Repeat;
}

Sampling readSampling(const Field &sampler)
{
    using Filter = Sampling::Filter;
    Sampling sampling{wrapOf(sampler["wrapS"]), wrapOf(sampler["wrapT"])};
    if (sampler["magFilter"].count(0) == Nearest)
        sampling.magnify = Filter::Nearest;
    const std::size_t minify = sampler["minFilter"].count(0);
    if (minify == Nearest || minify == NearestInNearestMip || minify == NearestBetweenMips)
        sampling.minify = Filter::Nearest;
    if (minify == Nearest || minify == Linear)
        sampling.mips = Filter::None;
    if (minify == NearestInNearestMip || minify == LinearInNearestMip)
        sampling.mips = Filter::Nearest;
    return sampling;
}

} // namespace

std::optional<std::size_t> TextureReader::read(const Field &index)
{
    const auto [entry, isNew] = m_read.try_emplace(index.indexInto(m_document["textures"]));
    if (!isNew)
        return entry->second;
    const Field texture = m_document["textures"].at(entry->first);
    const Sampling sampling = texture["sampler"].exists()
                                  ? readSampling(texture["sampler"].lookUp(m_document["samplers"]))
                                  : Sampling{};
    const std::vector<ImageSource> sources = sourcesOf(texture);
    if (sources.empty())
        m_document.context().warn(
            u"a texture is left out: %1: it has no image that Viewfit reads"_s.arg(texture.path()));
    for (const ImageSource &source : sources) {
        if (const Bitmap bitmap = m_images.decode(source); !bitmap.isNull()) {
            entry->second = m_textures.size();
            m_textures.push_back({bitmap, sampling});
            break;
        }
    }
    return entry->second;
}

void TextureReader::admit(const Field &index)
{
    for (const ImageSource &source : sourcesOf(index.lookUp(m_document["textures"]))) {
        if (m_images.admit(source))
            return;
    }
}

std::vector<ImageSource> TextureReader::sourcesOf(const Field &texture) const
{
    std::vector<ImageSource> sources;
    for (const Field &index :
         {texture.extension("KHR_texture_basisu")["source"], texture.extension("EXT_texture_avif")["source"],
          texture.extension("EXT_texture_webp")["source"], texture["source"]}) {
        if (!index.exists())
            continue;
        const Field image = index.lookUp(m_document["images"]);
        const Field uri = image["uri"];
        if (uri.exists() && !isDataUri(uri.string())) {
            sources.push_back({uri.path(), uri.string()});
            continue;
        }
        sources.push_back(
            {image.path(), image["name"].string(), [&document = m_document, image, uri] {
                 return uri.exists() ? document.uriBytes(uri)
                                     : document.viewBytes(image["bufferView"].lookUp(document["bufferViews"]))
                                           .toByteArray();
             }});
    }
    return sources;
}

} // namespace viewfit::gltf
