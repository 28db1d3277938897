#pragma once

#include "recording/events/Recording.h"
#include "runtime/loop/View.h"

namespace viewfit {

struct ImportedLog
{
    struct Chain
    {
        QString title;
        std::size_t frames = 0;
    };

    Recording recording;
    std::vector<Chain> chains; ///< All that the log has, the likeliest first.
    std::size_t chosen = 0;

    /// The likeliest of those that were not chosen, as a sentence. Empty if there are none.
    QString others() const;
};

/// A timing log as a recording of the built-in scene in this view. Of the swap chains that answer to
/// `swapChain`, or of all, it takes the likeliest to be the game. Throws an InputError that names the file.
ImportedLog importLog(const QString &path, const Policy &policy, const View &view,
                      std::optional<double> refreshHz = {}, const QString &swapChain = {});

} // namespace viewfit
