#pragma once

#include <QString>
#include <assimp/scene.h>

namespace viewfit::foreign {

/// Throws a ModelError if the file is shorter than `needed`.
void checkLength(const QByteArray &bytes, std::int64_t needed);

/// Throws a ModelError if an index is out of range. Assimp's own check would also refuse a cloud of points.
void vet(const aiScene &scene);

} // namespace viewfit::foreign
