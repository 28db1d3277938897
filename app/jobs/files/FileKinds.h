#pragma once

#include "io/FileWriter.h"

/// A user can ask Viewfit to write these kinds of document.
namespace viewfit::kinds {

/// This is a PNG that is neither a screenshot nor part of a baseline.
extern const FileKind Picture;
/// It may replace a plain picture too.
extern const FileKind Screenshot;
extern const FileKind Video;
extern const FileKind Project;
extern const FileKind Policy;
extern const FileKind Screens;
extern const FileKind Load;
extern const FileKind Recording;
extern const FileKind Trace;
extern const FileKind FramesCsv;
extern const FileKind SummaryPage;

} // namespace viewfit::kinds
