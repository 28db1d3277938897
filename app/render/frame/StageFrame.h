#pragma once

#include "planner/run/Drawn.h"
#include "render/frame/Poses.h"
#include "render/frame/SectorStreamer.h"
#include "runtime/loop/View.h"
#include "scene/Floor.h"
#include "scene/view/ShadowWindow.h"

namespace viewfit {

/// All that a renderer needs to draw one frame, whatever it drew before. Immutable once made, so the GUI
/// thread can go on to the next while the render thread reads this one.
struct StageFrame
{
    std::int64_t number = 0;
    PixelSize buffer;
    int samples = 1;
    Camera camera;
    float pointSize = 1;   ///< In the buffer's pixels.
    bool readBack = false; ///< The host is to hand its pixels back.
    Overlay overlay = Overlay::None;
    bool replayed =
        false; ///< Its floor must be shown at once, whatever the upload costs, or none if it has none.

    /// Only the scene itself is drawn, on a backdrop that no scene has, to tell whether it covers any pixel.
    bool isCoverageProbe = false;

    std::shared_ptr<const Scene> scene;
    std::shared_ptr<const Mesh> mesh;
    Poses poses;
    bool cullsHidden = false; ///< The renderer may leave out triangles that it proves hidden.
    Seconds sceneTime{};
    Seconds cosmeticTime{};

    ShadowWindow shadowWindow;
    std::int64_t shadowFrame = 0; ///< The last frame due to redraw the shadow. A map as new as that is kept.
    /// That map is for this view and these poses alone, so it may lack the casters that shade nothing in
    /// them.
    bool shadowIsFleeting = false;
    /// In a replay, the same frame in the earlier pose that its shadow showed. Otherwise null.
    std::shared_ptr<const StageFrame> shadowSource;

    std::shared_ptr<const Floor> floor; ///< Null until the first is painted.
    std::vector<std::shared_ptr<const Floor>>
        allFloors; ///< To upload now, ahead of the frame that needs them.

    Milliseconds time{};
    std::shared_ptr<const Policy> policy = std::make_shared<const Policy>();
    QVector3D focus;
    float drawDistance = Bounds::Far;
    LodRule lodRule;
    MeshLods lods; ///< Where each copy of a crowd takes its own, the finest first. Otherwise empty.
    SectorView sectors;
    PixelSize pixelation;                                  ///< The blocks across and down, or none.
    std::shared_ptr<const Scene> nextScene;                ///< To upload without showing it, or null.
    std::vector<std::shared_ptr<const ModelAsset>> pinned; ///< Nothing of their scenes is evicted.

    /// Whether it is more than one orthographic batch on the floor, and so takes the shaders that know of
    /// perspective and fog.
    bool isDeep() const { return scene->world || camera.isPerspective() || poses.batches.size() > 1; }
    /// In the world, along a pixel's longer side.
    float unitsPerPixel() const
    {
        return static_cast<float>(
            std::max(camera.span.width() / buffer.width, camera.span.height() / buffer.height));
    }
    /// In the world, between the shadow filter's taps. A map much finer than the buffer would alias, so they
    /// never close in to under half a pixel.
    float shadowFilterUnits() const
    {
        return std::max(shadowWindow.unitsPerTexel,
                        camera.isPerspective() ? 0
                                               : static_cast<float>(camera.span.width() / buffer.width) / 2);
    }
    bool hasFloor() const { return !scene->world && !isCoverageProbe; }
    QRgb backdrop() const
    {
        return isCoverageProbe ? qRgb(247, 0, 239) : scene->world ? scene->world->backdrop : World().backdrop;
    }
};

struct FloorUpload
{
    double scale = 1;
    Milliseconds time{}; ///< On the render thread.
};

/// A renderer's account of a StageFrame.
struct DrawReport
{
    std::int64_t frame = 0;
    Drawn drawn;
    bool disturbed = false;   ///< It allocated, uploaded or built something besides the poses.
    bool unfinished = false;  ///< An upload has further to go, and needs another frame.
    bool readBack = false;    ///< As the frame asked.
    bool outOfMemory = false; ///< So nothing was drawn.
    int pipelinesBuilt = 0;
    std::int64_t hiddenCasters = 0; ///< Triangles that were left out of the shadow map.
    Milliseconds sifting{};         ///< The wait for the workers that find hidden triangles.
    Milliseconds uploadWork{}; ///< This frame's share of the uploads of floors, and of those ahead of need.
    std::vector<FloorUpload> floorUploads;
    std::vector<int> uploadedSectors; ///< Those of the frame's that are on the GPU.
    const Scene *nextScene = nullptr; ///< The frame's.
    double prepared = 0;              ///< How much of that is on the GPU, from 0 to 1.
};

} // namespace viewfit
