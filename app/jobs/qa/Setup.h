#pragma once

#include "io/FileStamp.h"
#include "runtime/loop/View.h"
#include "scene/Scene.h"

#include <nlohmann/json_fwd.hpp>

namespace viewfit {

/// Holds what all cases of a QA run share besides the policy: the scene, and how it is staged.
struct Setup
{
    SceneDescription scene; ///< Its model is a file's name without its folder, or a built-in scene's.
    View view;              ///< Its canvas, zoom and orbit do not count.
    Seconds time{};
};

/// Fills in the defaults, so that naming one changes nothing.
Setup setupOf(const Scene &scene, const View &view, Seconds time);

/// `hash` is SceneFiles::hash.
nlohmann::ordered_json toJson(const Setup &setup, const std::string &hash);
/// Leaves out the cast, the shots and the look. Throws InputError.
Setup setupFrom(const nlohmann::ordered_json &json);

/// Returns the options that make a command stage its scene in this way, but for the cast, the shots
/// and the look.
QStringList wordsFor(const Setup &setup);

/// Takes the cast, the shots and the look from another description.
SceneDescription withCastAndLookOf(SceneDescription staging, const SceneDescription &other);

} // namespace viewfit
