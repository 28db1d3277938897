#version 440

layout(location = 0) in vec2 qt_TexCoord0;
layout(location = 0) out vec4 fragColor;
layout(binding = 1) uniform sampler2D source;

// The properties of the ShaderEffect in Loupe.qml.
layout(std140, binding = 0) uniform Loupe {
    mat4 qt_Matrix;
    float qt_Opacity;
    float flipped;
    vec2 pixel;  // Of the buffer, shown in the middle.
    float across; // How many of them it shows.
    vec4 ground;
};

void main()
{
    vec2 at = pixel + 0.5 + (qt_TexCoord0 - 0.5) * across;
    ivec2 size = textureSize(source, 0);
    ivec2 texel = ivec2(floor(at));
    vec3 color = ground.rgb;
    if (all(greaterThanEqual(texel, ivec2(0))) && all(lessThan(texel, size)))
        color = texelFetch(source, ivec2(texel.x, flipped > 0.5 ? size.y - 1 - texel.y : texel.y), 0).rgb;
    bool onGrid = any(lessThan(fract(at), fwidth(at)));
    fragColor = vec4(color * (onGrid ? 0.85 : 1.0), 1.0) * qt_Opacity;
}
