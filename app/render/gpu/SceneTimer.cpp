#include "render/gpu/SceneTimer.h"

#include "render/gpu/Workarounds.h"

#include <QOpenGLContext>
#include <QOpenGLTimerQuery>

#ifdef VIEWFIT_VULKAN
#include <QVulkanFunctions>
#endif

namespace viewfit {
namespace {

using Nanoseconds = std::chrono::duration<double, std::nano>;

class OpenGlTimer : public SceneTimer
{
public:
    explicit OpenGlTimer(QRhi &rhi) : m_rhi(rhi) {}
    ~OpenGlTimer() override { m_rhi.makeThreadLocalNativeContextCurrent(); }

    bool start()
    {
        return m_rhi.makeThreadLocalNativeContextCurrent()
               && std::ranges::all_of(m_queries, &QOpenGLTimerQuery::create);
    }

    std::optional<Milliseconds> read(int slot) override
    {
        if (!m_rhi.makeThreadLocalNativeContextCurrent())
            return std::nullopt;
        const std::size_t first = 2 * static_cast<std::size_t>(slot);
        return Nanoseconds(m_queries[first + 1].waitForResult() - m_queries[first].waitForResult());
    }

private:
    void stamp(QRhiCommandBuffer & /*commands*/, std::uint32_t query) override
    {
        m_queries[query].recordTimestamp();
    }

    QRhi &m_rhi;
    std::array<QOpenGLTimerQuery, std::size_t{2} * Slots> m_queries;
};

#ifdef VIEWFIT_VULKAN
class VulkanTimer : public SceneTimer
{
public:
    explicit VulkanTimer(QRhi &rhi)
        : m_handles(*static_cast<const QRhiVulkanNativeHandles *>(rhi.nativeHandles())),
          m_vk(*m_handles.inst->deviceFunctions(m_handles.dev))
    {
    }
    ~VulkanTimer() override
    {
        m_vk.vkDeviceWaitIdle(m_handles.dev);
        m_vk.vkDestroyQueryPool(m_handles.dev, m_pool, nullptr);
    }

    bool start()
    {
        VkPhysicalDeviceProperties device{};
        m_handles.inst->functions()->vkGetPhysicalDeviceProperties(m_handles.physDev, &device);
        m_tick = Nanoseconds(device.limits.timestampPeriod);
        const VkQueryPoolCreateInfo pool{.sType = VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO,
                                         .queryType = VK_QUERY_TYPE_TIMESTAMP,
                                         .queryCount = 2 * Slots};
        return m_vk.vkCreateQueryPool(m_handles.dev, &pool, nullptr, &m_pool) == VK_SUCCESS;
    }

    std::optional<Milliseconds> read(int slot) override
    {
        std::array<std::uint64_t, 2> ticks{};
        const VkResult result =
            m_vk.vkGetQueryPoolResults(m_handles.dev, m_pool, 2 * static_cast<std::uint32_t>(slot), 2,
                                       sizeof(ticks), ticks.data(), sizeof(ticks[0]), VK_QUERY_RESULT_64_BIT);
        // The counter may have wrapped round.
        if (result != VK_SUCCESS || ticks[1] < ticks[0])
            return std::nullopt;
        return static_cast<double>(ticks[1] - ticks[0]) * m_tick;
    }

private:
    void stamp(QRhiCommandBuffer &commands, std::uint32_t query) override
    {
        VkCommandBuffer native =
            static_cast<const QRhiVulkanCommandBufferNativeHandles *>(commands.nativeHandles())
                ->commandBuffer;
        m_vk.vkCmdResetQueryPool(native, m_pool, query, 1);
        // The wait for the swap chain's image ends before this last stage.
        m_vk.vkCmdWriteTimestamp(native, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, m_pool, query);
    }

    QRhiVulkanNativeHandles m_handles;
    QVulkanDeviceFunctions &m_vk;
    VkQueryPool m_pool = VK_NULL_HANDLE;
    Nanoseconds m_tick{};
};
#endif

template <typename Timer>
std::shared_ptr<SceneTimer> started(QRhi &rhi)
{
    auto timer = std::make_shared<Timer>(rhi);
    return timer->start() ? timer : nullptr;
}

} // namespace

std::shared_ptr<SceneTimer> SceneTimer::create(QRhi &rhi)
{
    if (!rhi.isFeatureSupported(QRhi::Timestamps))
        return nullptr;
#ifdef VIEWFIT_VULKAN
    if (rhi.backend() == QRhi::Vulkan)
        return started<VulkanTimer>(rhi);
#endif
    return rhi.backend() == QRhi::OpenGLES2 ? started<OpenGlTimer>(rhi) : nullptr;
}

int SceneTimer::begin(QRhiCommandBuffer &commands)
{
    m_slot = (m_slot + 1) % Slots;
    commands.beginExternal();
    stamp(commands, 2 * static_cast<std::uint32_t>(m_slot));
    commands.endExternal();
    return m_slot;
}

void SceneTimer::end(QRhiCommandBuffer &commands)
{
    commands.beginExternal();
    stamp(commands, 2 * static_cast<std::uint32_t>(m_slot) + 1);
    commands.endExternal();
}

} // namespace viewfit
