#pragma once

#include "asset/geometry/Mesh.h"

#include <assimp/mesh.h>

namespace viewfit::foreign {

/// What is not a number becomes 0.
QVector3D vectorOf(const aiVector3D &vector);

/// Returns a primitive for each kind of shape that the mesh has. Its bones become the joints from
/// `firstJoint` on, and a vertex that none of them moves is left on joint 0.
std::vector<Primitive> readMesh(const aiMesh &mesh, std::size_t firstJoint);

} // namespace viewfit::foreign
