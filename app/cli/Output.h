#pragma once

#include "cli/Arguments.h"
#include "jobs/scene/SceneFiles.h"

#include <nlohmann/json_fwd.hpp>

namespace viewfit {

class Graphics;
struct ModelAsset;

enum class Format : std::uint8_t { Table, Json, Csv };

Format readFormat(const Arguments &arguments);

/// Prints to standard output, which holds nothing else.
void printResult(const nlohmann::ordered_json &result, Format format);
void printText(std::string_view text);

/// Prints one line on standard error.
void say(const QString &message);
void sayIfSoftware(const Graphics &graphics);
void sayWarnings(const Scene &scene);

/// Shows on standard error the step that is beginning: a line for each if `asLines`, else in place on a
/// terminal. Call it last with `done` at `total`.
void showProgress(bool asLines, std::size_t done, std::size_t total, const std::string &step);

} // namespace viewfit
