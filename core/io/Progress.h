#pragma once

#include <functional>

namespace viewfit {

/// Hears what share of some work is done, from 0 to 1. To cancel the work, the listener throws.
class Progress
{
public:
    Progress() = default;
    explicit Progress(std::function<void(double)> listener) : m_listener(std::move(listener)) {}

    void report(double share) const
    {
        if (m_listener)
            m_listener(m_from + share * m_length);
    }

    void report(std::size_t done, std::size_t total) const
    {
        report(static_cast<double>(done) / static_cast<double>(total));
    }

    /// Returns the progress of a step that takes the work from one share to another.
    Progress step(double from, double to) const
    {
        Progress part = *this;
        part.m_from += from * m_length;
        part.m_length *= to - from;
        return part;
    }

private:
    std::function<void(double)> m_listener;
    double m_from = 0;
    double m_length = 1;
};

} // namespace viewfit
