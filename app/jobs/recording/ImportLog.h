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
    std::vector<Chain> chains; ///< These are all that the log has, the likeliest first.
    std::size_t chosen = 0;

    /// Returns a sentence on the likeliest chains that were not chosen, or nothing if there are none.
    QString others() const;
};

/// Reads a timing log as a recording of the built-in scene in this view. Of the swap chains that answer to
/// `swapChain`, or of all, it takes the likeliest to be the game. Throws an InputError that names the file.
ImportedLog importLog(const QString &path, const Policy &policy, const View &view,
                      std::optional<double> refreshHz = {}, const QString &swapChain = {});

} // namespace viewfit
