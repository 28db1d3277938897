#pragma once

#include <QString>

#include <stdexcept>

namespace viewfit {

/// This machine cannot render what was asked for.
class RenderError : public std::runtime_error
{
public:
    explicit RenderError(const QString &message) : std::runtime_error(message.toStdString()) {}
};

} // namespace viewfit
