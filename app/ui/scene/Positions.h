#pragma once

#include "formats/documents/SceneDescription.h"

#include <QList>

#include <algorithm>

namespace viewfit {

// QML holds a position as a list of three numbers, since its own vectors have too few digits.

inline QList<double> toList(const Position &position)
{
    return {position.begin(), position.end()};
}

/// The result is one that a project can hold.
inline Position toPosition(const QList<double> &list)
{
    const auto along = [&](int axis) {
        return std::clamp(list.value(axis), -CastMember::MaxDistance, CastMember::MaxDistance);
    };
    return {along(0), along(1), along(2)};
}

} // namespace viewfit
