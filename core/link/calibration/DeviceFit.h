#pragma once

#include "link/calibration/Calibration.h"
#include "planner/simulation/Load.h"

namespace viewfit {

/// Models a device that has been calibrated.
struct DeviceFit
{
    /// Holds the GPU's time for one frame under one of the plans.
    struct Row
    {
        std::string plan;
        Workload workload;
        int repeats = 1;
        Milliseconds measured{};
        Milliseconds modelled{};

        double error() const { return modelled / measured - 1; }
    };

    Load load;
    ScreenEntry screen; ///< It has no name yet.
    std::vector<Row> rows;
    double error = 0;               ///< This is the root mean square of the rows' errors.
    std::vector<std::string> notes; ///< Each is a sentence on how the load was come by.
};

/// Finds the prices, none of them negative, that come nearest to the measured times in proportion. Throws an
/// InputError if nothing showed what a frame costs.
DeviceFit fitDevice(const Calibration &calibration);

} // namespace viewfit
