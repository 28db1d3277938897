// What every pass knows about the frame. FrameUniforms in StageRenderer.cpp mirrors it.
layout(std140, binding = 0) uniform Frame {
    mat4 worldToClip;
    mat4 worldToShadowClip;
    mat4 worldToShadowMap; // To texture coordinates and depth.
    vec3 toSun;
    float shadowFilterUnits; // Between the shadow filter's taps.
    vec3 toCamera;
    int slotsPerCopy;
    vec2 shadowFilter; // The same in texture coordinates.
    int firstWeightSlot;
    float pointSize;
    bool decodesSrgb; // The backend hands colour maps over as they are stored.
    bool floorIsFiltered; // The sunlit pass has run.
    bool overlayIsWire;
    float overlayLift; // Towards the camera, so that it wins the depth test.
    mat4 worldToOverlay; // To the texels that it counts.
} frame;

// Always true. With MSAA the software renderer shades even the pixels that are hidden or not covered, but it does
// skip a branch in which none is alive. So a costly shader keeps its work inside a branch on this.
bool isAlive()
{
    return frame.pointSize >= 0.0;
}
