#pragma once

#include "commands/Arguments.h"
#include "record/Recording.h"

// What the commands that take a recording share.
namespace viewfit {

/// That of the first operand. It says so if the file ends in part of a line.
Recording readRecording(const Arguments &arguments);
/// The same, but one with no frames is refused.
Recording readFrames(const Arguments &arguments);
/// Refuses an output that would replace the first operand.
void refuseToReplaceInput(const Arguments &arguments, const Option &option, const QString &path);

} // namespace viewfit
