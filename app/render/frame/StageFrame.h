#pragma once

#include "render/frame/DrawList.h"
#include "scene/Floor.h"
#include "scene/streaming/SectorView.h"

namespace viewfit {

/// Baselines store this. Raise it with any change that alters pictures, so that QA can name the cause.
constexpr int RendererRevision = 4;

/// Holds all that a renderer needs to draw one frame, whatever it drew before. It is immutable once made, so
/// the GUI thread can go on to the next while the render thread reads this one.
struct StageFrame
{
    std::int64_t number = 0;
    Milliseconds time{};
    std::shared_ptr<const Policy> policy =
        std::make_shared<const Policy>(); ///< Its profiles have been applied.
    PixelSize buffer;
    int samples = 1;
    PixelSize pixelation; ///< It counts the blocks across and down, and is empty without them.
    float pointSize = 1;  ///< It is in the pixels or the blocks that are drawn.
    Overlay overlay = Overlay::None;
    Presentation presentation;
    bool readBack = false; ///< The host is to hand its pixels back.
    bool replayed =
        false; ///< Its floor must be shown at once, whatever the upload costs, or none if it has none.
    /// Only the scene itself is drawn, on a backdrop that no scene has, to tell whether it covers any pixel.
    bool isCoverageProbe = false;
    /// This pass is not drawn, so that the frame's time shows what it takes. Its last result stands.
    std::optional<GpuPass> leftOut;
    bool isSurveyed = false;   ///< It is timed for a PassSurvey, and so says nothing of the usual load.
    std::vector<int> standIns; ///< A replay draws these, as Drawn has them, in place of the textures.
    Hardware hardware;

    std::shared_ptr<const Scene> scene;
    Framing framing;
    SectorView sectors;
    DrawList drawList;
    std::optional<double> meshCell; ///< These two are as Drawn has them.
    bool lodsPerInstance = false;
    PoseTime poseTime;
    Seconds shadowTime{}; ///< The casters in the draw list are posed for this time.
    std::int64_t shadowFrame =
        0; ///< This frame was the last due to redraw the shadow. A map as new as that is kept.

    std::shared_ptr<const Floor> floor; ///< It is null until the first is painted.
    std::vector<std::shared_ptr<const Floor>>
        allFloors;                          ///< These are uploaded ahead of the frame that needs them.
    std::shared_ptr<const Scene> nextScene; ///< If it is set, it is uploaded but not shown.
    std::vector<std::shared_ptr<const ModelAsset>> pinned; ///< Nothing of their scenes is evicted.

    /// Otherwise every texture is uploaded at once, whatever that costs.
    bool streamsTextures() const { return !readBack && !replayed; }
    SceneCounts counts() const
    {
        const QSize window =
            scene->environment.castsShadow() ? framing.shadowWindow.texels.size() : QSize(0, 0);
        return drawList.counts({window.width(), window.height()});
    }
    QRgb backdrop() const { return isCoverageProbe ? qRgb(247, 0, 239) : scene->environment.backdrop; }
};

/// A game has four bytes each of colour and depth a sample, and the picture that several samples resolve
/// into.
inline std::int64_t bufferBytes(PixelSize size, int samples)
{
    return size.pixels() * (8 * samples + (samples > 1 ? 4 : 0));
}

struct FloorUpload
{
    double scale = 1;
    Milliseconds start{};
    Milliseconds time{}; ///< It runs until the GPU has finished.
};

/// This is a renderer's account of a StageFrame.
struct DrawReport
{
    std::int64_t frame = 0;
    Drawn drawn;
    bool disturbed = false;  ///< It allocated, uploaded or built something besides the poses.
    bool unfinished = false; ///< An upload has further to go, and needs another frame.
    bool readBack = false;   ///< The frame asked for it.
    bool isSurveyed = false; ///< The frame was.
    QString failure;         ///< If nothing could be drawn, this says why, as a clause.
    int pipelinesBuilt = 0;
    Milliseconds uploadWork{}; ///< So much of the frame's work went on textures that stream in, and on
                               ///< uploads ahead of need.
    std::vector<FloorUpload> floorUploads; ///< These came between the frame before and this one.
    std::vector<int> uploadedSectors;      ///< These of the frame's sectors are on the GPU.
    const Scene *nextScene = nullptr;
    double prepared = 0; ///< So much of the next scene is on the GPU, from 0 to 1.
};

} // namespace viewfit
