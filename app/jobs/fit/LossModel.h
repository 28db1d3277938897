#pragma once

#include "jobs/fit/FitLevers.h"

namespace viewfit {

/// Guesses the loss of a choice from those that were measured. It is a Gaussian process in which each step of
/// each lever adds an unknown amount, so one picture tells about every choice that shares some of its steps.
class LossModel
{
public:
    struct Guess
    {
        double mean = 0;
        double deviation = 0;
    };

    LossModel(const FitLevers::Choice &start, double startLoss) : m_start(start), m_startLoss(startLoss) {}

    /// No choice may come twice, nor may the start.
    void add(const FitLevers::Choice &choice, double loss);
    Guess guess(const FitLevers::Choice &choice) const;

private:
    double prior(const FitLevers::Choice &choice) const;
    double covariance(const FitLevers::Choice &one, const FitLevers::Choice &other) const;
    /// Returns the choice's covariances with those measured, through the inverse of their Cholesky factor.
    std::vector<double> whitened(const FitLevers::Choice &choice) const;
    /// Steps are sized by this, so that the model suits a scene with any level of loss.
    double unit() const { return std::max(m_startLoss, 0.01); }

    FitLevers::Choice m_start;
    double m_startLoss;
    std::vector<FitLevers::Choice> m_choices;
    std::vector<std::vector<double>> m_factor; ///< These are the rows of the Cholesky factor.
    std::vector<double> m_surprises;           ///< These are the losses less their priors, whitened likewise.
};

} // namespace viewfit
