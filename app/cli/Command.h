#pragma once

#include "cli/Arguments.h"

namespace viewfit {

/// Each value is the process's exit status.
enum class Exit : std::uint8_t { Done, CheckFailed, BadUsageOrInput, CannotRender };

struct Command
{
    static constexpr int AnyNumber = std::numeric_limits<int>::max();

    QLatin1StringView name; ///< The inspector has none.
    QString operands;       ///< The usage line shows this text.
    QString summary;
    int maxOperands = 0;
    OptionList options;
    /// Reports failure by throwing InputError, ModelError or RenderError.
    Exit (*run)(const Arguments &arguments) = nullptr;
};

Command inspectCommand();
Command approveCommand();
Command benchCommand();
Command calibrateCommand();
Command diffCommand();
Command exportCommand();
Command fitCommand();
Command forecastCommand();
Command importCommand();
Command infoCommand();
Command linkCommand();
Command mergeCommand();
Command policyCommand();
Command popsCommand();
Command qaCommand();
Command renderCommand();
Command replayCommand();
Command screensCommand();
Command gpusCommand();
Command simulateCommand();

/// Runs what the words after the program's name ask for, and returns the exit status.
int runCommandLine(const QStringList &words);

} // namespace viewfit
