// GpuMesh::layout() has these in the same order.
layout(location = 0) in vec3 position;
layout(location = 1) in uvec2 joints;
layout(location = 2) in vec4 weights;
layout(location = 3) in uint poseOffset; // Its top byte is for Workaround::RepeatedPoints.
#if defined(SHADED) || defined(ALL_FEATURES)
layout(location = 4) in vec3 normal;
layout(location = 5) in vec4 uvs;
layout(location = 6) in vec4 color;
#endif
#ifdef ALL_FEATURES
layout(location = 7) in vec4 tangent;
layout(location = 8) in uint firstDelta;
#endif
