// One triangle that covers the view.

// The part of the slice that is seen, as its left, top, width and height in shares of the slice.
uniform vec4 seen;

out vec2 place;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    place = seen.xy + seen.zw * corner;
    gl_Position = vec4(2.0 * corner.x - 1.0, 1.0 - 2.0 * corner.y, 0.0, 1.0);
}
