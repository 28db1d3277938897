#include "import/gltf/Extensions.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace viewfit::gltf {
namespace {

struct Known
{
    const char *name;
    const char *standIn = nullptr; ///< It is null if the extension is drawn as meant, or draws nothing.
};

constexpr const char *BaseMaterial = "the base material stands in";
constexpr const char *Studio = "the studio's light stands in";
constexpr const char *Glass = "plain transparency stands in";
constexpr const char *Fallback = "each texture's fallback image stands in, or else a plain colour";

constexpr auto KnownExtensions = std::to_array<Known>({
    {"EXT_mesh_gpu_instancing"},
    {"EXT_meshopt_compression"},
    {"EXT_texture_webp"},
    {"KHR_draco_mesh_compression"},
    {"KHR_materials_emissive_strength"},
    {"KHR_materials_pbrSpecularGlossiness"},
    {"KHR_materials_unlit"},
    {"KHR_mesh_quantization"},
    {"KHR_meshopt_compression"},
    {"KHR_node_visibility"},
    {"KHR_texture_transform"},
    {"KHR_xmp"},
    {"KHR_xmp_json_ld"},

    {"ADOBE_materials_clearcoat_specular", BaseMaterial},
    {"ADOBE_materials_clearcoat_tint", BaseMaterial},
    {"ADOBE_materials_thin_transparency", BaseMaterial},
    {"EXT_lights_ies", Studio},
    {"EXT_lights_image_based", Studio},
    {"EXT_materials_bump", BaseMaterial},
    {"EXT_texture_avif", Fallback},
    {"KHR_lights_punctual", Studio},
    {"KHR_materials_anisotropy", BaseMaterial},
    {"KHR_materials_clearcoat", BaseMaterial},
    {"KHR_materials_diffuse_transmission", BaseMaterial},
    {"KHR_materials_dispersion", BaseMaterial},
    {"KHR_materials_ior", BaseMaterial},
    {"KHR_materials_iridescence", BaseMaterial},
    {"KHR_materials_sheen", BaseMaterial},
    {"KHR_materials_specular", BaseMaterial},
    {"KHR_materials_transmission", Glass},
    {"KHR_materials_variants", "the default variant stands in"},
    {"KHR_materials_volume", Glass},
    {"KHR_materials_volume_scatter", BaseMaterial},
    {"KHR_texture_basisu", Fallback},
    {"MSFT_texture_dds", Fallback},
});

void check(const Document &document, const Field &field, bool required)
{
    const QString name = field.string();
    const auto known = std::ranges::find_if(
        KnownExtensions, [&](const Known &each) { return name == QLatin1StringView(each.name); });
    if (known == KnownExtensions.end() && required)
        field.refuse(u"it needs the extension %1, which Viewfit does not read"_s.arg(name));
    if (known == KnownExtensions.end())
        document.context().warn(u"the extension %1 is ignored"_s.arg(name));
    else if (known->standIn)
        document.context().warn(u"%1 is not drawn: %2"_s.arg(name, QLatin1StringView(known->standIn)));
}

} // namespace

void checkExtensions(const Document &document)
{
    for (const Field &field : document["extensionsRequired"].items())
        check(document, field, true);
    for (const Field &field : document["extensionsUsed"].items())
        check(document, field, false);
}

} // namespace viewfit::gltf
