#pragma once

#include <QString>

namespace viewfit {

/// As in "1 frame" and "2,000 frames".
inline QString counted(std::integral auto count, QStringView noun)
{
    return QStringLiteral("%L1 %2%3").arg(count).arg(noun, count == 1 ? QStringView() : QStringView(u"s"));
}

} // namespace viewfit
