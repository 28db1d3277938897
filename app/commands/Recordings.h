#pragma once

#include "commands/Arguments.h"
#include "commands/Output.h"
#include "record/Recording.h"

// What the commands that take a recording share.
namespace viewfit {

/// That of the first operand. It says so if the file ends in part of a line.
Recording readRecording(const Arguments &arguments);
/// The same, but one with no frames is refused.
Recording readFrames(const Arguments &arguments);
/// Refuses an output that would replace the recording of the first operand, or the original of that.
void refuseToReplaceInput(const Arguments &arguments, const Recording &recording, const Option &option,
                          const QString &path);
/// What was assumed: under a table, or else on standard error.
void printNotes(const std::vector<std::string> &notes, Format format);

} // namespace viewfit
