#pragma once

#include "render/frame/FrameMeter.h"

#include <ssg/qssgrenderextensions.h>

namespace viewfit {

/// This is StageExtension's half on the render thread. It draws the shadow map and the scene before the
/// View3D's own pass, and presents the scene within it. docs/architecture.md says why Qt's models would not
/// do.
class StageRenderer : public QSSGRenderExtension
{
public:
    explicit StageRenderer(std::shared_ptr<FrameMeter> meter);
    ~StageRenderer() override;
    Q_DISABLE_COPY_MOVE(StageRenderer)

    void setFrame(std::shared_ptr<const StageFrame> frame) { m_frame = std::move(frame); }

    bool prepareData(QSSGFrameData & /*data*/) override { return m_frame != nullptr; }
    void prepareRender(QSSGFrameData &data) override;
    void render(QSSGFrameData &data) override;
    void resetForFrame() override {}
    RenderMode mode() const override { return RenderMode::Main; }
    RenderStage stage() const override { return RenderStage::PreColor; }

private:
    class Passes;

    void fail(const QString &cause);
    void releasePasses();

    std::shared_ptr<FrameMeter> m_meter;
    std::shared_ptr<const StageFrame> m_frame;
    std::unique_ptr<Passes> m_passes;
    std::shared_ptr<const StageFrame>
        m_failed; ///< This frame could not be drawn, and no other kind has come since.
    DrawReport m_report;
};

} // namespace viewfit
