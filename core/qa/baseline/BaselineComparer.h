#pragma once

#include "planner/policy/Screen.h"
#include "planner/run/BudgetUse.h"
#include "qa/baseline/Baseline.h"
#include "qa/report/ReportFolder.h"

namespace viewfit {

/// Holds one case as this run made it.
struct CaseCapture
{
    Snapshot snapshot; ///< It lacks its picture's stamp.
    Inputs inputs;
    Budget budget;
    QImage picture;                       ///< It is in Format_RGB32, or null in a run of plans alone.
    std::string failure;                  ///< Says why the renderer gave no picture.
    bool isBlank = false;                 ///< The scene covers no pixel of the picture.
    std::vector<std::string> brokenFiles; ///< These warn of the model's missing or damaged files.
    double seconds = 0;                   ///< Drawing it took this long.
    int rendererRevision = 1;
    Drawn drawn;
};

/// Holds cases against their baseline, and writes their pictures into the report's folder. Thread-safe.
/// Throws an InputError only if that folder cannot be written.
class BaselineComparer
{
public:
    BaselineComparer(const Baseline &baseline, const ReportFolder &out, const FlipOptions &flipOptions)
        : m_baseline(baseline), m_out(out), m_flipOptions(flipOptions)
    {
    }

    CaseResult compare(CaseCapture capture, const StoredCase &stored) const;
    /// Returns the result for a case that only the baseline has.
    CaseResult removed(const std::string &name, const StoredCase &stored, bool withPicture) const;

private:
    /// Returns the new picture as a PNG.
    QByteArray comparePictures(CaseResult &result, const CaseCapture &capture,
                               const PictureStamp &stored) const;

    const Baseline &m_baseline;
    const ReportFolder &m_out;
    FlipOptions m_flipOptions;
};

} // namespace viewfit
