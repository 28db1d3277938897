#pragma once

#include "render/frame/FrameMeter.h"
#include "render/passes/FloorPass.h"
#include "render/passes/MeshPass.h"
#include "render/passes/ShadowPass.h"

#include <ssg/qssgrenderextensions.h>

namespace viewfit {

/// StageExtension's half on the render thread. It draws the shadow map before the View3D's main pass, and the
/// crowd and the floor inside it. Qt's own models would not do here: see docs/architecture.md.
class StageRenderer : public QSSGRenderExtension
{
public:
    explicit StageRenderer(std::shared_ptr<FrameMeter> meter);
    ~StageRenderer() override;
    Q_DISABLE_COPY_MOVE(StageRenderer)

    void setFrame(std::shared_ptr<const StageFrame> frame) { m_frame = std::move(frame); }

    bool prepareData(QSSGFrameData &data) override;
    void prepareRender(QSSGFrameData &data) override;
    void render(QSSGFrameData &data) override;
    void resetForFrame() override {}
    RenderMode mode() const override { return RenderMode::Main; }
    RenderStage stage() const override { return RenderStage::PreColor; }

private:
    struct Passes;

    void prepare(QSSGFrameData &data, const StageFrame &frame);
    void releasePasses();
    void drawScene(QRhiCommandBuffer &commands, const QRhiRenderTarget &target);
    void uploadFrame(const PassContext &context, const QMatrix4x4 &worldToClip);
    int grantedSamples(const QSSGRhiContext &context);

    std::shared_ptr<FrameMeter> m_meter;
    std::shared_ptr<const StageFrame> m_frame;
    std::unique_ptr<Passes> m_passes;
    std::shared_ptr<const StageFrame>
        m_unfit; ///< The frame for which memory ran out, until another kind comes.
    DrawReport m_report;
    std::map<int, int> m_grantedSamples; ///< By the count that Qt reports.
};

} // namespace viewfit
