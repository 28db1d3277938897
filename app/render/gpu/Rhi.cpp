#include "render/gpu/Rhi.h"

#include <QResource>

#ifdef Q_OS_UNIX
#include <sys/mman.h>
#endif

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

QShader loadShader(const QString &name)
{
    return QShader::fromSerialized(QResource(u":/viewfit/shaders/%1.qsb"_s.arg(name)).uncompressedData());
}

} // namespace

QRhiShaderResourceBinding PassContext::frameBinding() const
{
    return QRhiShaderResourceBinding::uniformBuffer(
        0, QRhiShaderResourceBinding::VertexStage | QRhiShaderResourceBinding::FragmentStage, &frameUniforms);
}

QRhiShaderResourceBinding PassContext::shadowBinding() const
{
    return QRhiShaderResourceBinding::sampledTexture(1, QRhiShaderResourceBinding::FragmentStage, &shadowMap,
                                                     &shadowSampler);
}

QRhiShaderResourceBinding PassContext::poseBinding() const
{
    return QRhiShaderResourceBinding::sampledTexture(2, QRhiShaderResourceBinding::VertexStage, &poses,
                                                     &poseSampler);
}

std::unique_ptr<QRhiShaderResourceBindings>
PassContext::bindings(std::span<const QRhiShaderResourceBinding> list) const
{
    QRhiShaderResourceBindings *result = rhi.newShaderResourceBindings();
    result->setBindings(list.begin(), list.end());
    return created(result);
}

std::unique_ptr<QRhiBuffer> PassContext::buffer(QRhiBuffer::UsageFlag usage,
                                                std::span<const std::byte> bytes) const
{
    // OpenGL allows no other kind of uniform buffer.
    const bool dynamic = usage == QRhiBuffer::UniformBuffer;
    const auto size = static_cast<quint32>(bytes.size());
    auto result = created(rhi.newBuffer(dynamic ? QRhiBuffer::Dynamic : QRhiBuffer::Immutable, usage, size));
    if (dynamic)
        updates.updateDynamicBuffer(result.get(), 0, size, bytes.data());
    else if (size > 0)
        updates.uploadStaticBuffer(result.get(), bytes.data());
    report.disturbed = true;
    return result;
}

QRhiGraphicsPipeline *PassContext::pipeline(const QRhiRenderTarget &renderTarget,
                                            QLatin1StringView shaders) const
{
    QRhiGraphicsPipeline *result = rhi.newGraphicsPipeline();
    result->setShaderStages({{QRhiShaderStage::Vertex, loadShader(shaders + u".vert"_s)},
                             {QRhiShaderStage::Fragment, loadShader(shaders + u".frag"_s)}});
    result->setRenderPassDescriptor(renderTarget.renderPassDescriptor());
    result->setSampleCount(renderTarget.sampleCount());
    result->setDepthTest(true);
    result->setDepthWrite(true);
    report.disturbed = true;
    ++report.pipelinesBuilt;
    return result;
}

QRhiVertexInputLayout GpuMesh::layout(Inputs inputs, bool batched)
{
    using Attribute = QRhiVertexInputAttribute;
    const std::array attributes{
        Attribute(0, 0, Attribute::Float3, offsetof(Vertex, position)),
        // In pairs, since Qt hands OpenGL 16-bit integers as floats.
        Attribute(0, 1, Attribute::UInt2, offsetof(Vertex, joints)),
        Attribute(0, 2, Attribute::Float4, offsetof(Vertex, weights)),
        batched ? Attribute(1, 3, Attribute::UInt, 0)
                : Attribute(0, 3, Attribute::UInt, offsetof(Vertex, copy)),
        Attribute(0, 4, Attribute::Float3, offsetof(Vertex, normal)),
        Attribute(0, 5, Attribute::Float4, offsetof(Vertex, uvs)),
        Attribute(0, 6, Attribute::UNormByte4, offsetof(Vertex, color)),
        Attribute(0, 7, Attribute::UNormByte4, offsetof(Vertex, tangent)),
        Attribute(0, 8, Attribute::UInt, offsetof(Vertex, firstDelta)),
    };
    QRhiVertexInputLayout result;
    const std::array bindings{QRhiVertexInputBinding(sizeof(Vertex)),
                              QRhiVertexInputBinding(sizeof(quint32), QRhiVertexInputBinding::PerInstance)};
    result.setBindings(bindings.begin(), bindings.begin() + (batched ? 2 : 1));
    result.setAttributes(attributes.begin(), attributes.begin() + static_cast<int>(inputs));
    return result;
}

void GpuMesh::bind(QRhiCommandBuffer &commands) const
{
    const QRhiCommandBuffer::VertexInput input(vertices.get(), 0);
    commands.setVertexInput(0, 1, &input, indices.get(), 0, QRhiCommandBuffer::IndexUInt32);
}

void Copies::draw(QRhiCommandBuffer &commands, quint32 firstIndex, quint32 indexCount) const
{
    const std::array<QRhiCommandBuffer::VertexInput, 2> inputs{
        {{mesh->vertices.get(), 0}, {firsts, first * sizeof(quint32)}}};
    commands.setVertexInput(0, firsts ? 2 : 1, inputs.data(), mesh->indices.get(), 0,
                            QRhiCommandBuffer::IndexUInt32);
    commands.drawIndexed(indexCount, count, firstIndex);
}

std::unique_ptr<QRhiTextureRenderTarget> targetOver(QRhi &rhi,
                                                    const QRhiTextureRenderTargetDescription &textures,
                                                    std::unique_ptr<QRhiRenderPassDescriptor> &renderPass)
{
    QRhiTextureRenderTarget *target = rhi.newTextureRenderTarget(textures);
    renderPass.reset(target->newCompatibleRenderPassDescriptor());
    target->setRenderPassDescriptor(renderPass.get());
    return created(target);
}

QRhiSampler *newClampedSampler(QRhi &rhi, QRhiSampler::Filter filter, QRhiSampler::Filter mips)
{
    return rhi.newSampler(filter, filter, mips, QRhiSampler::ClampToEdge, QRhiSampler::ClampToEdge);
}

bool isSoftware(const QRhi &rhi)
{
    // So that a test on a machine with no GPU can take the branches that a GPU takes.
    static const bool treatedAsGpu = qEnvironmentVariableIsSet("VIEWFIT_TREAT_AS_GPU");
    if (treatedAsGpu)
        return false;
    // OpenGL does not say what kind of device it runs on.
    const QRhiDriverInfo driver = rhi.driverInfo();
    return driver.deviceType == QRhiDriverInfo::CpuDevice
           || std::ranges::any_of(std::array{"llvmpipe", "softpipe", "SwiftShader"},
                                  [&](const char *name) { return driver.deviceName.contains(name); });
}

void checkRoomFor([[maybe_unused]] const QRhi &rhi, [[maybe_unused]] std::int64_t bytes)
{
#ifdef Q_OS_UNIX
    constexpr std::int64_t SpareBytes = 320 << 20; // Qt takes device memory in blocks of up to 256 MB.
    if (!isSoftware(rhi))
        return;
    const auto size = static_cast<std::size_t>(bytes + SpareBytes);
    void *room = mmap(nullptr, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (room == MAP_FAILED)
        throw std::bad_alloc();
    munmap(room, size);
#endif
}

QRhiViewport viewportOf(const QRhiRenderTarget &target)
{
    return {0, 0, static_cast<float>(target.pixelSize().width()),
            static_cast<float>(target.pixelSize().height())};
}

std::int64_t bytesOf(const QRhiTexture &texture)
{
    const QRhiTexture::Format format = texture.format();
    const std::int64_t texel = format == QRhiTexture::R8        ? 1
                               : format == QRhiTexture::D16     ? 2
                               : format == QRhiTexture::RGBA32F ? 16
                                                                : 4;
    const std::int64_t bytes = texel * texture.pixelSize().width() * texture.pixelSize().height();
    return texture.flags().testFlag(QRhiTexture::MipMapped) ? bytes * 4 / 3 : bytes;
}

} // namespace viewfit
