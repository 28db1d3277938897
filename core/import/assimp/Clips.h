#pragma once

#include "asset/model/Model.h"

#include <assimp/scene.h>

#include <map>

namespace viewfit::foreign {

/// Assimp refers to nodes by name. Those that a file instances more than once share theirs.
using NodeNames = std::multimap<std::string, std::size_t>;

std::vector<Clip> readClips(const aiScene &scene, const NodeNames &names);

} // namespace viewfit::foreign
