// Follows each ray through the box, and shades the walls of the phase that is shown until no light
// passes them. ui/views/volume_view.cpp sets the uniforms.
// Points are in micrometres from the box's first corner, in x, y, z order.

uniform mat4 MCDCMatrix;

// The share of pore around each point of the preview.
uniform sampler3D pore_share;
// The overlay's levels, and rows of red, green and blue for each level.
uniform sampler3D levels;
uniform sampler3D palette;
// Pores of a higher level are left out.
uniform float hidden_above;
uniform float opacity;

uniform vec3 size;
// What the preview and the levels cover.
uniform vec3 preview_size;
uniform vec3 levels_size;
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
    float inside = phase * (textureLod(pore_share, point / preview_size, 0.0).r - 0.5);
    if (hidden_above < 255.0) {
        float level = 255.0 * textureLod(levels, point / levels_size, 0.0).r;
        inside = min(inside, clamp(0.05 * (hidden_above + 0.5 - level), -0.3, 0.5));
    }
    return inside;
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

// How far along the ray the phase starts, or with a `side` of -1 ends. That is `to` if it does not
// before there.
float march(vec3 origin, float from, float to, float side) {
    float before = 0.0;
    for (float along = from; along < to; along += stride) {
        float value = side * field(origin + along * ray);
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
    float level = 255.0;
    if (all(lessThan(within, levels_size))) {
        ivec3 points = textureSize(levels, 0);
        level = 255.0 * texelFetch(levels, clamp(ivec3(within / levels_size * vec3(points)), ivec3(0), points - 1), 0).r;
    }
    float column = (min(level, hidden_above) + 0.5) / 256.0;
    vec3 colour = vec3(textureLod(palette, vec3(column, 0.17, 0.5), 0.0).r, textureLod(palette, vec3(column, 0.5, 0.5), 0.0).r,
                       textureLod(palette, vec3(column, 0.83, 0.5), 0.0).r);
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
    float end = box.leaves - 0.01 * spacing;
    float along = march(origin, start, end, 1.0);
    if (along >= end) {
        discard;
    }
    vec4 projected = MCDCMatrix * vec4(origin + along * ray - 0.5 * size, 1.0);

    vec4 seen = vec4(0.0);
    for (int wall = 0; wall < 6 && along < end; ++wall) {
        vec3 point = origin + along * ray;
        vec3 normal = along > start ? wall_normal(point) : normalize(is_cut ? cut.last_normal : box.first_normal);
        float diffuse = 0.45 + 0.6 * max(dot(normal, light), 0.0);
        float shine = along > start ? 0.18 * pow(max(dot(normal, normalize(light - ray)), 0.0), 24.0) : 0.0;
        // Less light reaches a wall the deeper it lies.
        float depth = (along - start) / min(size.x, min(size.y, size.z));
        float reach = mix(hidden_above < 255.0 ? 0.55 : 0.3, 1.0, exp(-5.0 * opacity * depth));
        seen += (1.0 - seen.a) * opacity * vec4((colour_at(point, normal) * diffuse + shine) * reach, 1.0);
        if (seen.a > 0.99) {
            break;
        }
        along = march(origin, march(origin, along + stride, end, -1.0) + stride, end, 1.0);
    }
    gl_FragData[0] = vec4(seen.rgb / seen.a, seen.a);
    gl_FragDepth = 0.5 + 0.5 * projected.z / projected.w;
}
