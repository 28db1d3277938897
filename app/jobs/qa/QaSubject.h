#pragma once

#include "planner/run/Run.h"
#include "qa/baseline/BaselineComparer.h"

namespace viewfit {

/// Stands for one screen with one viewpoint, which is a shot or a zoom.
struct QaCase
{
    std::string name;
    const Screen *screen = nullptr;
    std::string viewpoint;
};

/// Is what QA takes pictures of: a scene that Viewfit draws, or a linked game.
class QaSubject
{
public:
    struct Description
    {
        nlohmann::ordered_json setup; ///< It has the form that a Snapshot has.
        Policy policy;
        std::vector<std::string> viewpoints; ///< These were asked for.
        /// A viewpoint that was not asked for has not been removed.
        std::vector<std::string> allViewpoints;
        std::optional<ModelFacts> facts;
    };

    /// Hears of each case as it begins, and as it ends.
    struct Listener
    {
        std::function<void(const QaCase &)> begun;
        std::function<void(CaseCapture)> captured;
    };

    QaSubject() = default;
    Q_DISABLE_COPY_MOVE(QaSubject)
    virtual ~QaSubject() = default;

    const Description &description() const { return m_description; }
    /// It is empty if nothing is drawn, and plans alone are compared.
    virtual std::string renderer() const = 0;

    /// Captures each case, in any order.
    virtual void capture(std::span<const QaCase> cases, const Baseline &baseline,
                         const Listener &listener) = 0;

protected:
    /// Returns a case's capture without what was drawn. `shot` is empty for a viewpoint that is none.
    CaseCapture captureOf(const QaCase &one, const Decision &decision, std::string_view shot) const;

    Description m_description;
};

} // namespace viewfit
