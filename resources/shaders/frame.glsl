// Every pass knows this about the frame. FrameUniforms in FrameResources.cpp mirrors it.
layout(std140, binding = 0) uniform Frame {
    mat4 worldToClip;      // It is the camera's, or the sun's in the shadow pass.
    mat4 worldToShadowMap; // It gives texture coordinates and depth.
    mat4 worldToOverlay;   // It gives the texels that the overlay counts.
    mat4 worldToPicture;   // It gives texture coordinates in a picture that the camera has drawn.
    mat4 clipToSky;        // It gives the direction in which a point of the target looks.
    vec4 eye;              // With no perspective, its w is 0 and it is a direction.
    vec4 shadowFade;       // This factor and term map the shadow map to a square that runs from -1 to 1.
    vec4 irradiance[11];   // These are the harmonics, the peak and its direction. See Irradiance.h.
    vec3 toSun;
    float shadowFilterUnits; // The shadow filter's taps lie so far apart.
    vec3 toCamera;
    float overlayLift; // The overlay comes so far towards the camera, to win the depth test.
    vec3 sunColor; // All light is divided by pi, so a white, matte surface that faces it shows its colour.
    float farSunlight;
    vec3 skyColor;
    float pointSize;
    vec3 fogColor;
    float fogPerUnit;
    vec2 fogCentre;
    vec2 shadowFilter; // It is shadowFilterUnits in texture coordinates.
    vec2 targetSize;
    vec2 toPixelCentre; // It leads from the sample that this pass draws, in pixels.
    vec3 floorLight;    // The environment gives the floor this. Under the studio, its red is negative.
    bool overlayIsWire;
    vec3 lightGridCorner;
    int lightCount; // So many lights besides the sun may reach what is in view.
    vec3 lightCellsPerUnit;
    float mapIntensity;
    ivec3 lightCells;
    int toneMapping; // It is a ToneMapping, or -1 where the light is wanted as it is.
    float exposure;
    float metresPerUnit;
    bool gradesFloor; // The floor's own colours hold only for the studio and the default tone mapping.
} frame;

// MSAA shades a pixel at its centre, wherever its samples lie. See Workaround::TwoPassMsaa.
#define atPixelCentre(varying) (varying + frame.toPixelCentre.x * dFdx(varying) + frame.toPixelCentre.y * dFdy(varying))

const float Pi = 3.14159265;

float squared(float x)
{
    return x * x;
}

float fifthPower(float x)
{
    return x * x * x * x * x;
}

float brightest(vec3 color)
{
    return max(color.r, max(color.g, color.b));
}

// The fog closes in along the ground, and is whole at the draw distance.
vec3 fogged(vec3 color, vec3 point)
{
    if (frame.fogPerUnit == 0.0)
        return color;
    float share = smoothstep(0.3, 1.0, distance(point.xz, frame.fogCentre) * frame.fogPerUnit);
    return mix(color, frame.fogColor, share * sqrt(share));
}
