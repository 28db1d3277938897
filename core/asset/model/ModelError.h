#pragma once

#include <QString>

#include <stdexcept>

namespace viewfit {

/// A model cannot be opened or used. The message names the file, the field and the cause.
class ModelError : public std::runtime_error
{
public:
    explicit ModelError(const QString &message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }

    /// Throws the same kind of error, with the file or field that it is about in front.
    [[noreturn]] void rethrowAbout(const QString &subject) const;
};

/// A model is past one of the Limits. That refuses it even where another fault would only be a warning.
class LimitError : public ModelError
{
public:
    using ModelError::ModelError;
};

inline void ModelError::rethrowAbout(const QString &subject) const
{
    if (dynamic_cast<const LimitError *>(this))
        throw LimitError(subject + u": " + message());
    throw ModelError(subject + u": " + message());
}

} // namespace viewfit
