#pragma once

#include "content/Floor.h"
#include "content/ShadowWindow.h"
#include "plan/Drawn.h"
#include "stage/Poses.h"
#include "stage/View.h"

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

    std::shared_ptr<const Scene> scene;
    std::shared_ptr<const Mesh> mesh;
    Poses poses;
    bool cullsHidden = false; ///< The renderer may leave out triangles that it proves hidden.
    Seconds sceneTime{};
    Seconds cosmeticTime{};

    ShadowWindow shadowWindow;
    std::int64_t shadowFrame = 0; ///< The last frame due to redraw the shadow. A map as new as that is kept.
    /// In a replay, the same frame in the earlier pose that its shadow showed. Otherwise null.
    std::shared_ptr<const StageFrame> shadowSource;

    std::shared_ptr<const Floor> floor; ///< Null until the first is painted.
    std::vector<std::shared_ptr<const Floor>>
        allFloors; ///< To upload now, ahead of the frame that needs them.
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
    bool disturbed = false;  ///< It allocated, uploaded or built something besides the poses.
    bool unfinished = false; ///< An upload has further to go, and needs another frame.
    bool readBack = false;   ///< As the frame asked.
    int pipelinesBuilt = 0;
    Milliseconds uploadWork{}; ///< This frame's share of the floors' uploads.
    std::vector<FloorUpload> floorUploads;
};

} // namespace viewfit
