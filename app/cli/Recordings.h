#pragma once

#include "asset/model/ModelAsset.h"
#include "cli/Arguments.h"
#include "cli/Output.h"
#include "jobs/recording/Embedding.h"
#include "recording/events/Recording.h"

// The commands that take a recording share these.
namespace viewfit {

/// Reads the first operand, and warns if the file ends in part of a line.
Recording readRecording(const Arguments &arguments);
/// Works as readRecording(), but refuses a recording with no frames.
Recording readFrames(const Arguments &arguments);
/// Throws an InputError if the model cannot be embedded. `project` is the path of its project, or empty.
Embedding requireEmbedding(const SceneFiles &files, const QString &project);

/// Prints what was assumed, under a table or else on standard error.
void printNotes(const std::vector<std::string> &notes, Format format);

} // namespace viewfit
