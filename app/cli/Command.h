#pragma once

#include "cli/Arguments.h"

namespace viewfit {

/// The exit status.
enum class Exit : std::uint8_t { Done, CheckFailed, BadUsageOrInput, CannotRender };

struct Command
{
    static constexpr int AnyNumber = std::numeric_limits<int>::max();

    QLatin1StringView name; ///< Empty for the inspector.
    QString operands;       ///< As the usage line shows them.
    QString summary;
    int maxOperands = 0;
    OptionList options;
    /// Reports failure by throwing InputError, ModelError or RenderError.
    Exit (*run)(const Arguments &arguments) = nullptr;
};

Command inspectCommand();
Command approveCommand();
Command benchCommand();
Command diffCommand();
Command exportCommand();
Command forecastCommand();
Command importCommand();
Command infoCommand();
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
