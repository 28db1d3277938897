#pragma once

#include "planner/policy/Units.h"

#include <rhi/qrhi.h>

#include <memory>
#include <optional>

namespace viewfit {

/// Times the scene's own passes on the GPU. QRhi times only a whole frame of the window, with its panels and
/// its wait for the display. Use it on the render thread, outside any pass.
class SceneTimer
{
public:
    /// A timing can be read until so many more have begun.
    static constexpr int Slots = 4;

    /// Returns null for a graphics API whose timestamps it cannot reach.
    static std::shared_ptr<SceneTimer> create(QRhi &rhi);
    virtual ~SceneTimer() = default;

    /// Returns the slot of this timing.
    int begin(QRhiCommandBuffer &commands);
    void end(QRhiCommandBuffer &commands);
    /// Call it once the GPU has finished that frame.
    virtual std::optional<Milliseconds> read(int slot) = 0;

private:
    /// A slot's start is an even query, and its end the one after.
    virtual void stamp(QRhiCommandBuffer &commands, std::uint32_t query) = 0;

    int m_slot = 0;
};

} // namespace viewfit
