#pragma once

#include "formats/text/Printable.h"

#include <QString>

namespace viewfit {

/// Escapes any text for the content of an element, or the value of an attribute in double quotes.
inline std::string asHtml(std::string_view text)
{
    return QString::fromStdString(printable(text)).toHtmlEscaped().toStdString();
}

} // namespace viewfit
