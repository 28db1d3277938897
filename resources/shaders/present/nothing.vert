#version 440

// For the Primer, which draws no vertex.
void main()
{
    gl_Position = vec4(0.0);
}
