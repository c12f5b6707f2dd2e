// The faces of the rock's box. VTK supplies the two names in camel case.

in vec4 vertexMC;
uniform mat4 MCDCMatrix;

out vec3 on_box;

void main() {
    on_box = vertexMC.xyz;
    gl_Position = MCDCMatrix * vertexMC;
}
