// An orthoslice, with its overlay.

// Red is pore, green is isolated pore, and blue is microporous rock.
uniform sampler2D voxels;
uniform sampler2D cell_levels;
// The share of the slice that whole cells cover.
uniform vec2 cells_cover;

in vec2 place;
out vec4 pixel;

void main() {
    if (any(lessThan(place, vec2(0.0))) || any(greaterThan(place, vec2(1.0)))) {
        discard;
    }
    vec3 voxel = texture(voxels, place).rgb;
    vec3 rock = mix(grain_colour, pore_colour, voxel.r) +
                voxel.b * (microporous_colour - grain_colour);
    vec3 colour = mix(rock, isolated_colour, voxel.g);
    if (cell_overlay > 0.0 && all(lessThan(place, cells_cover))) {
        vec3 tint = ramp_colour(texture(cell_levels, place / cells_cover).r);
        colour = tint * mix(1.0, 0.3, voxel.r + 0.4 * voxel.b);
    }
    pixel = vec4(colour, 1.0);
}
