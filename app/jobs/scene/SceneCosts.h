#pragma once

#include "render/frame/StageFrame.h"

namespace viewfit {

/// Says what one thing adds to a frame.
struct Cost
{
    std::int64_t triangles = 0;
    int draws = 0; ///< It takes part in so many. Instances of one mesh share theirs.
    int authoredDraws = 0;
    std::int64_t bytes = 0; ///< What several things use is shared out evenly among them.
};

/// Splits what a frame drew among the things in its scene.
struct SceneCosts
{
    struct OfTexture
    {
        Bitmap bitmap;
        Cost cost; ///< It counts what is drawn with the texture, and has no bytes where nothing is.
    };

    Cost level;
    std::vector<Cost> cast;
    std::vector<OfTexture> textures;
    Cost shadow; ///< Its memory is left to the renderer's report.

    static SceneCosts of(const StageFrame &frame);
};

} // namespace viewfit
