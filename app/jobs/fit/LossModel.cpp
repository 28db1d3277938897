#include "jobs/fit/LossModel.h"

#include <numeric>

namespace viewfit {
namespace {

/// One step of each lever is expected to add this share of the start's loss, give or take as much again. They
/// follow FitLevers::Order.
constexpr std::array<double, FitLevers::Order.size()> StepShares{0.06, 0.08, 0.08, 0.08, 0.12, 0.15};
/// Levers do not quite add up, by this share.
constexpr double Interplay = 0.03;

double dot(std::span<const double> one, std::span<const double> other)
{
    return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
}

} // namespace

double LossModel::prior(const FitLevers::Choice &choice) const
{
    double loss = m_startLoss;
    for (std::size_t place = 0; place < choice.size(); ++place) {
        // A step up gains less than a step down loses.
        const int steps = choice[place] - m_start[place];
        loss += unit() * StepShares[place] * (steps > 0 ? steps : steps / 2.0);
    }
    return loss;
}

double LossModel::covariance(const FitLevers::Choice &one, const FitLevers::Choice &other) const
{
    double sum = one == other ? Interplay * Interplay : 0;
    for (std::size_t place = 0; place < one.size(); ++place) {
        const int a = one[place] - m_start[place];
        const int b = other[place] - m_start[place];
        const int shared = a * b > 0 ? std::min(std::abs(a), std::abs(b)) : 0;
        sum += shared * StepShares[place] * StepShares[place];
    }
    return sum * unit() * unit();
}

std::vector<double> LossModel::whitened(const FitLevers::Choice &choice) const
{
    std::vector<double> solved;
    solved.reserve(m_choices.size() + 1);
    for (std::size_t row = 0; row < m_choices.size(); ++row)
        solved.push_back((covariance(choice, m_choices[row]) - dot(solved, m_factor[row]))
                         / m_factor[row][row]);
    return solved;
}

LossModel::Guess LossModel::guess(const FitLevers::Choice &choice) const
{
    const std::vector<double> solved = whitened(choice);
    return {prior(choice) + dot(solved, m_surprises),
            std::sqrt(std::max(covariance(choice, choice) - dot(solved, solved), 0.0))};
}

void LossModel::add(const FitLevers::Choice &choice, double loss)
{
    const auto [mean, deviation] = guess(choice);
    Q_ASSERT(deviation > 0);
    m_factor.push_back(whitened(choice));
    m_factor.back().push_back(deviation);
    m_surprises.push_back((loss - mean) / deviation);
    m_choices.push_back(choice);
}

} // namespace viewfit
