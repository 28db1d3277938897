#pragma once

#include "record/Recording.h"
#include "stage/View.h"

namespace viewfit {

/// A PresentMon log as a recording of the built-in scene in this view. Of the swap chains that answer to
/// `swapChain`, or of all, it takes the busiest. Throws an InputError that names the file.
Recording importLog(const QString &path, const Policy &policy, const View &view,
                    std::optional<double> refreshHz = {}, const QString &swapChain = {});

} // namespace viewfit
