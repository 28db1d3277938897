// What every pass knows about the frame. FrameUniforms in StageRenderer.cpp mirrors it.
layout(std140, binding = 0) uniform Frame {
    mat4 worldToClip; // Of a GuardBand, as is the next.
    mat4 worldToShadowClip;
    mat4 worldToShadowMap; // To texture coordinates and depth.
    vec3 toSun;
    float shadowFilterUnits; // Between the shadow filter's taps.
    vec3 toCamera;
    int slotsPerCopy;
    vec2 shadowFilter; // The same in texture coordinates.
    int firstWeightSlot;
    float pointSize;
    vec3 steepestLookup; // As Receivers::SteepestLookup, in texture coordinates and depth.
    float bufferHeight;
    bool decodesSrgb; // The backend hands colour maps over as they are stored.
    bool floorIsFiltered; // The sunlit pass has run.
    bool overlayIsWire;
    float overlayLift; // Towards the camera, so that it wins the depth test.
    mat4 worldToOverlay; // To the texels that it counts.
    // The rest is for the DEEP shaders.
    vec4 eye; // With no perspective, its w is 0 and it is a direction.
    vec3 fogColor; // As displayed.
    float outdoors;
    vec2 fogCentre;
    float fogPerUnit;
    float farSunlight;
    vec4 shadowFade; // From the shadow map to a square that runs from -1 to 1: a factor and a term.
} frame;

#ifdef DEEP
vec3 toViewer;

void lookFrom(vec3 point)
{
    toViewer = normalize(frame.eye.xyz - frame.eye.w * point);
}

// In draw distances from the focus, along the ground.
vec2 inFog(vec3 point)
{
    return (point.xz - frame.fogCentre) * frame.fogPerUnit;
}

vec3 fogged(vec3 shown, vec2 place)
{
    return mix(shown, frame.fogColor, smoothstep(0.3, 1.0, length(place)));
}
#else
#define toViewer frame.toCamera
#endif

// Always true. With MSAA the software renderer shades even the pixels that are hidden or not covered, but it does
// skip a branch in which none is alive. So a costly shader keeps its work inside a branch on this.
bool isAlive()
{
    return frame.pointSize >= 0.0;
}
