#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <initializer_list>

namespace viewfit {

/// Stores a short ascending list of values inline, so that copying a policy allocates nothing.
class Ladder
{
public:
    static constexpr int Capacity = 16;

    Ladder() = default;
    Ladder(std::initializer_list<double> rungs)
    {
        for (const double rung : rungs)
            insert(rung);
    }

    /// Keeps the order ascending. Throws std::out_of_range past the capacity.
    void insert(double rung)
    {
        m_rungs.at(m_size++) = rung;
        for (std::size_t i = m_size - 1; i > 0 && m_rungs[i] < m_rungs[i - 1]; --i)
            std::swap(m_rungs[i], m_rungs[i - 1]);
    }

    int size() const { return static_cast<int>(m_size); }
    double operator[](int index) const { return m_rungs[static_cast<std::size_t>(index)]; }
    double front() const { return m_rungs.front(); }
    double back() const { return m_rungs[m_size - 1]; }
    const double *begin() const { return m_rungs.data(); }
    const double *end() const { return m_rungs.data() + m_size; }

    /// Counts the rungs that lie strictly under `value`; for a rung, that is its index.
    int countBelow(double value) const
    {
        return static_cast<int>(std::lower_bound(begin(), end(), value) - begin());
    }

    bool operator==(const Ladder &) const = default;

private:
    std::array<double, Capacity> m_rungs{};
    std::size_t m_size = 0;
};

} // namespace viewfit
