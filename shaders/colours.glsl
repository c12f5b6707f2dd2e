// What the slice and the volume share. ui/views/shading.cpp sets the uniforms.

uniform vec3 pore_colour;
uniform vec3 grain_colour;
uniform vec3 microporous_colour;
uniform vec3 isolated_colour;
uniform vec3 ramp[5];

// 1 where the rock takes the colour of its cell, and else 0.
uniform float cell_overlay;

// `level` runs from 0 to 1.
vec3 ramp_colour(float level) {
    vec3 colour = ramp[0];
    for (int stop = 1; stop < 5; ++stop) {
        colour = mix(colour, ramp[stop], clamp(4.0 * level - float(stop - 1), 0.0, 1.0));
    }
    return colour;
}
