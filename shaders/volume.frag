// Follows each ray through the box to the first wall of the phase that is shown, and shades it.
// Points are in micrometres from the box's first corner, in x, y, z order.

uniform mat4 MCDCMatrix;

// The share of pore, and of isolated pore, around each point of the preview.
uniform sampler3D pore_share;
uniform sampler3D isolated_share;
uniform sampler3D cell_levels;

uniform vec3 size;
// What the preview and the whole cells cover.
uniform vec3 preview_size;
uniform vec3 cells_size;
// The distances between points of the preview, and between samples of a ray.
uniform float spacing;
uniform float stride;
// The side of a cell if its edges are drawn, and else 0.
uniform float cell_side;
// The box that is cut away.
uniform vec3 cut_from;
uniform vec3 cut_to;
// 1 to show pores, and -1 to show grains.
uniform float phase;
uniform vec3 ray;
uniform vec3 light;

in vec3 on_box;

// Above zero within the phase.
float field(vec3 point) {
    return phase * (textureLod(pore_share, point / preview_size, 0.0).r - 0.5);
}

struct Crossing {
    float enters;
    float leaves;
    // Of the faces that it enters and leaves by, towards the camera.
    vec3 first_normal;
    vec3 last_normal;
};

Crossing cross_box(vec3 origin, vec3 from, vec3 to) {
    vec3 near = min((from - origin) / ray, (to - origin) / ray);
    vec3 far = max((from - origin) / ray, (to - origin) / ray);
    float enters = max(near.x, max(near.y, near.z));
    float leaves = min(far.x, min(far.y, far.z));
    return Crossing(enters, leaves, -sign(ray) * step(enters, near), -sign(ray) * step(far, vec3(leaves)));
}

// How far along the ray the phase starts, or `to` if it does not before there.
float march(vec3 origin, float from, float to) {
    float before = 0.0;
    for (float along = from; along < to; along += stride) {
        float value = field(origin + along * ray);
        if (value > 0.0) {
            return along == from ? from : along - stride * value / (value - before);
        }
        before = value;
    }
    return to;
}

vec3 wall_normal(vec3 point) {
    vec2 turn = vec2(0.7, -0.7);
    vec3 slope = turn.xyy * field(point + turn.xyy * spacing) + turn.yyx * field(point + turn.yyx * spacing) +
                 turn.yxy * field(point + turn.yxy * spacing) + turn.xxx * field(point + turn.xxx * spacing);
    return -normalize(slope + 1e-6 * ray);
}

vec3 colour_at(vec3 point, vec3 normal) {
    vec3 within = point - 0.5 * spacing * normal;
    vec3 colour = phase > 0.0 ? pore_colour : grain_colour;
    if (cell_overlay > 0.0 && all(lessThan(within, cells_size))) {
        colour = ramp_colour(textureLod(cell_levels, within / cells_size, 0.0).r);
    } else if (phase > 0.0 && textureLod(isolated_share, within / preview_size, 0.0).r > 0.2) {
        colour = isolated_colour;
    }
    if (cell_side > 0.0) {
        vec3 to_edge = 0.5 - abs(fract(point / cell_side) - 0.5) + abs(normal);
        colour *= min(to_edge.x, min(to_edge.y, to_edge.z)) < 0.02 ? 0.6 : 1.0;
    }
    return colour;
}

void main() {
    vec3 origin = on_box + 0.5 * size;
    Crossing box = cross_box(origin, vec3(0.0), size);
    Crossing cut = cross_box(origin, cut_from, cut_to);
    // The cut is on the camera's side, so a ray that meets it starts where it leaves it.
    bool is_cut = cut.enters < cut.leaves;
    float start = is_cut ? cut.leaves : box.enters;
    float along = march(origin, start, box.leaves - 0.01 * spacing);
    if (along >= box.leaves - 0.01 * spacing) {
        discard;
    }
    vec3 point = origin + along * ray;
    vec3 normal = along > start ? wall_normal(point) : normalize(is_cut ? cut.last_normal : box.first_normal);

    float diffuse = 0.45 + 0.6 * max(dot(normal, light), 0.0);
    float shine = along > start ? 0.18 * pow(max(dot(normal, normalize(light - ray)), 0.0), 24.0) : 0.0;
    // Less light reaches a wall the deeper it lies.
    float reach = mix(0.3, 1.0, exp(-(along - start) / (0.2 * min(size.x, min(size.y, size.z)))));
    gl_FragData[0] = vec4((colour_at(point, normal) * diffuse + shine) * reach, 1.0);

    vec4 projected = MCDCMatrix * vec4(point - 0.5 * size, 1.0);
    gl_FragDepth = 0.5 + 0.5 * projected.z / projected.w;
}
