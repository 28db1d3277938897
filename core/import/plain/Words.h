#pragma once

#include <QByteArray>

#include <optional>

namespace viewfit::foreign {

/// Reads text a word or a line at a time. The text must outlive it.
class Words
{
public:
    explicit Words(QByteArrayView text) : m_rest(text) {}

    /// Returns an empty word at the end of the text.
    QByteArrayView next();
    /// Takes the next word only if it is a number, with a decimal point or comma.
    std::optional<float> nextNumber();
    /// Takes the rest of this line, without the spaces round it.
    QByteArrayView restOfLine();
    QByteArrayView rest() const { return m_rest; }

private:
    QByteArrayView m_rest;
};

} // namespace viewfit::foreign
