#include "render/gpu/MeshVariant.h"

#include "render/gpu/PassContext.h"
#include "render/gpu/RenderError.h"

#include <mutex>
#include <rhi/qshaderbaker.h>

namespace viewfit {

using namespace Qt::StringLiterals;

namespace {

QList<QShaderBaker::GeneratedShader> targetsFor(QRhi::Implementation backend)
{
    switch (backend) {
    case QRhi::Vulkan:
        return {{QShader::SpirvShader, {100}}};
    case QRhi::OpenGLES2:
        return {{QShader::GlslShader, {330}}, {QShader::GlslShader, {300, QShaderVersion::GlslEs}}};
    case QRhi::Metal:
        return {{QShader::MslShader, {12}}};
    default:
        return {{QShader::HlslShader, {50}}};
    }
}

} // namespace

MeshVariant MeshVariant::of(const ModelAsset &asset, const Submesh &submesh)
{
    const Material &material = asset.model.materials[submesh.material];
    const bool isPlain = asset.morphs.empty() && material.isPlain() && !material.isLayered()
                         && !material.unlit && !material.specular && submesh.hasNormals && !submesh.mayMirror
                         && submesh.topology == Topology::Triangles;
    MeshVariant variant;
    variant.set(AllFeatures, !isPlain);
    variant.set(Clearcoat, material.clearcoat.weight > 0);
    variant.set(Sheen, !material.sheen.color.isNull());
    variant.set(Transmission, material.transmission.weight > 0);
    variant.set(Dispersion, material.transmission.dispersion > 0);
    variant.set(Iridescence, material.iridescence.weight > 0);
    variant.set(Anisotropy, material.anisotropy.strength > 0);
    variant.set(Fades, material.tintAlpha == Material::TintAlpha::Presence);
    variant.set(TintsHighlights, material.metallic > 0 || material.dielectric.color != QVector3D(1, 1, 1));
    for (std::size_t slot = Material::MetalRough; slot < material.maps.size(); ++slot)
        variant.maps |= (material.maps[slot] ? 1U : 0U) << slot;
    return variant;
}

MeshVariant MeshVariant::litBy(const Environment &environment) const
{
    MeshVariant variant = *this;
    variant.set(SceneLights, !environment.isStudio());
    variant.set(Sun, environment.sun.has_value());
    variant.set(Punctual, !environment.lights.empty());
    variant.set(ManyLights, environment.needsLightGrid());
    variant.set(EnvironmentLight, environment.map != nullptr);
    return variant;
}

QByteArray MeshVariant::defines() const
{
    // They follow the order of Feature.
    constexpr std::array Names{"ALL_FEATURES",     "CLEARCOAT",    "SHEEN",      "TRANSMISSION",
                               "DISPERSION",       "IRIDESCENCE",  "ANISOTROPY", "FADES",
                               "TINTS_HIGHLIGHTS", "SCENE_LIGHTS", "SUN",        "PUNCTUAL",
                               "MANY_LIGHTS",      "ENVIRONMENT"};
    QByteArray text = "#define MAPS " + QByteArray::number(maps) + '\n';
    for (std::size_t feature = 0; feature < Names.size(); ++feature) {
        if (has(static_cast<Feature>(feature)))
            text += QByteArray("#define ") + Names[feature] + '\n';
    }
    return text;
}

QShader MeshVariant::fragmentShader(QRhi::Implementation backend) const
{
    if (*this == MeshVariant{})
        return builtShader("mesh.frag");

    static std::mutex mutex;
    static std::map<std::pair<MeshVariant, QRhi::Implementation>, QShader> baked;
    const std::scoped_lock lock(mutex);
    QShader &shader = baked[{*this, backend}];
    if (shader.isValid())
        return shader;

    QShaderBaker baker;
    baker.setSourceFileName(u":/viewfit/shaders/mesh/mesh.frag"_s);
    baker.setPreamble(defines());
    baker.setGeneratedShaders(targetsFor(backend));
    baker.setGeneratedShaderVariants({QShader::StandardShader});
    shader = baker.bake();
    if (!shader.isValid())
        throw RenderError(u"a material's shader did not compile: "_s + baker.errorMessage());
    return shader;
}

} // namespace viewfit
