#include "import/assimp/Materials.h"

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace viewfit::foreign {

namespace {

using Use = Surface::Use;

float share(float value)
{
    return std::isfinite(value) ? std::clamp(value, 0.0F, 1.0F) : 1;
}

QVector3D shares(QVector3D color)
{
    return {share(color.x()), share(color.y()), share(color.z())};
}

bool hasHoles(const QImage &image)
{
    const std::span bytes(image.constBits(), static_cast<std::size_t>(image.sizeInBytes()));
    for (std::size_t i = 3; i < bytes.size(); i += 4) {
        if (bytes[i] < 128)
            return true;
    }
    return false;
}

/// Pairs a layer with its decoded picture.
struct Decoded
{
    const Layer *layer = nullptr; ///< It is null if the surface has no such layer.
    Bitmap bitmap;                ///< It is null then too, or if the picture was unreadable.

    explicit operator bool() const { return !bitmap.isNull(); }
};

class MaterialMaker
{
public:
    MaterialMaker(ImportContext &context, ImageSet &images, std::vector<Texture> &textures)
        : m_context(context), m_images(images), m_textures(textures)
    {
    }

    Material make(const Surface &surface)
    {
        // Some exporters write 0 for solid.
        const float opacity = share(surface.opacity) > 0 ? share(surface.opacity) : 1;
        // None of these formats promises a winding, so both sides show.
        Material material{
            .baseColor = {shares(surface.diffuse), opacity},
            .metallic = share(surface.metallic),
            .roughness = std::max(share(surface.roughness), 0.2F),
            .emissive = shares(surface.emissive),
            .alpha = opacity < 1 ? Material::Alpha::Blend : Material::Alpha::Opaque,
            .doubleSided = true,
        };
        addBaseColor(decoded(surface, Use::Color), decoded(surface, Use::Opacity), material);
        addMetalRough(decoded(surface, Use::Roughness), decoded(surface, Use::Metalness), material);
        addBumps(decoded(surface, Use::Bumps), material);
        use(decoded(surface, Use::Occlusion), Material::Occlusion, material);
        const Decoded glow = decoded(surface, Use::Glow);
        if (glow)
            material.emissive = QVector3D(1, 1, 1) * glow.layer->strength;
        use(glow, Material::Emissive, material);
        return material;
    }

private:
    struct Content
    {
        bool hasHoles = false;
        bool isGrey = true;
    };

    Decoded decoded(const Surface &surface, Use use)
    {
        const auto found = surface.layers.find(use);
        return found == surface.layers.end() ? Decoded()
                                             : Decoded{&found->second, m_images.decode(found->second.image)};
    }

    const Content &contentOf(const Bitmap &bitmap)
    {
        const auto [entry, isNew] = m_contents.try_emplace(bitmap.identity());
        for (int index = 0; isNew && index < bitmap.bandCount(); ++index) {
            const QImage band = bitmap.band(index);
            entry->second.hasHoles |= hasHoles(band);
            entry->second.isGrey &= band.allGray();
        }
        return entry->second;
    }

    void addBaseColor(Decoded base, const Decoded &opacity, Material &material)
    {
        // In these formats a map replaces the colour.
        if (base)
            material.baseColor = {QVector3D(1, 1, 1) * base.layer->strength, material.baseColor.w()};
        if (opacity) {
            base = withChannel(base, 3, opacity);
            material.baseColor[3] *= opacity.layer->strength;
            material.alpha = Material::Alpha::Blend;
        } else if (base && material.alpha == Material::Alpha::Opaque && contentOf(base.bitmap).hasHoles) {
            material.alpha = Material::Alpha::Mask;
        }
        use(base, Material::BaseColor, material);
    }

    void addMetalRough(const Decoded &rough, const Decoded &metal, Material &material)
    {
        Decoded both;
        if (rough) {
            both = withChannel(both, 1, rough);
            material.roughness = share(rough.layer->strength);
        }
        if (metal) {
            both = withChannel(both, 2, metal);
            material.metallic = share(metal.layer->strength);
        }
        use(both, Material::MetalRough, material);
    }

    /// A bump map is either heights or normals, and only normals have colour.
    void addBumps(const Decoded &bumps, Material &material)
    {
        if (!bumps || bumps.layer->strength == 0)
            return;
        if (contentOf(bumps.bitmap).isGrey) {
            m_context.warn(
                u"%1 is not drawn: it is a bump map of heights, not of normals"_s.arg(bumps.bitmap.name()));
            return;
        }
        material.normalScale = bumps.layer->strength;
        use(bumps, Material::Normal, material);
    }

    /// Puts `source`, a grey picture or a cut-out, into one channel of `target`, or of white.
    Decoded withChannel(const Decoded &target, int channel, const Decoded &source)
    {
        if (target
            && (target.layer->map.transform != source.layer->map.transform
                || target.layer->map.uvSet != source.layer->map.uvSet))
            m_context.warn(u"%1 is laid on as %2 is, not in its own way"_s.arg(source.bitmap.name(),
                                                                               target.bitmap.name()));
        const int automatic = channel == 3 && contentOf(source.bitmap).hasHoles ? 3 : 1;
        const int from = source.layer->channel == Layer::Channel::Automatic
                             ? automatic
                             : static_cast<int>(source.layer->channel);
        Bitmap &joined = m_joined[{target.bitmap.identity(), channel, source.bitmap.identity(), from}];
        if (joined.isNull())
            joined = copyChannel(target.bitmap, channel, source.bitmap, from);
        return {target ? target.layer : source.layer, joined};
    }

    Bitmap copyChannel(const Bitmap &target, int to, const Bitmap &source, int from)
    {
        const QSize size = (target.isNull() ? source : target).size();
        // A picture's first use takes the place of what was counted for it.
        if (std::exchange(m_isJoined[(target.isNull() ? source : target).identity()], true))
            m_images.count(size);
        QImage image = target.isNull() ? allocated(QImage(size, QImage::Format_RGBA8888)) : target.unpacked();
        if (target.isNull())
            image.fill(Qt::white);
        const QImage fitted = allocated(source.unpacked()
                                            .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                            .convertedTo(QImage::Format_RGBA8888));
        uchar *bytes = image.bits();
        for (qsizetype i = 0; i < image.sizeInBytes(); i += 4)
            bytes[i + to] = fitted.constBits()[i + from];
        if (target.isNull() || target.identity() == source.identity())
            return Bitmap(std::move(image), source.name(), source.isLossy());
        return Bitmap(std::move(image), u"%1 with %2"_s.arg(target.name(), source.name()),
                      target.isLossy() || source.isLossy());
    }

    void use(const Decoded &decoded, Material::Slot slot, Material &material)
    {
        if (decoded) {
            Map map = decoded.layer->map;
            map.texture = m_textures.size();
            m_textures.push_back({decoded.bitmap, decoded.layer->sampling});
            material.maps[slot] = map;
        } else if (decoded.layer) {
            material.standInFor(slot);
        }
    }

    ImportContext &m_context;
    ImageSet &m_images;
    std::vector<Texture> &m_textures;
    std::map<const void *, Content> m_contents;
    std::map<std::tuple<const void *, int, const void *, int>, Bitmap> m_joined;
    std::map<const void *, bool> m_isJoined;
};

} // namespace

void makeMaterials(ImportContext &context, std::span<const Surface> surfaces, Model &model,
                   const Progress &progress)
{
    ImageSet images(context);
    for (const Surface &surface : surfaces) {
        for (const auto &[use, layer] : surface.layers)
            images.admit(layer.image);
    }
    MaterialMaker maker(context, images, model.textures);
    for (const Surface &surface : surfaces) {
        progress.report(model.materials.size(), surfaces.size());
        model.materials.push_back(maker.make(surface));
    }
}

} // namespace viewfit::foreign
