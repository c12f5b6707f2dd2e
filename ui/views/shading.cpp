#include "ui/views/shading.h"

#include "base/errors.h"
#include "base/installation.h"
#include "ui/widgets.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <cmath>

namespace arenite::ui {

namespace {

QOpenGLFunctions& gl() {
    return *QOpenGLContext::currentContext()->functions();
}

GLint location_of(const char* name) {
    GLint program = 0;
    gl().glGetIntegerv(GL_CURRENT_PROGRAM, &program);
    return gl().glGetUniformLocation(program, name);
}

} // namespace

QByteArray shader_source(const QString& name) {
    return QByteArray::fromStdString(read_file(data_path("shaders") / to_path(name), 100'000));
}

void set_uniform(const char* name, int value) {
    gl().glUniform1i(location_of(name), value);
}

void set_uniform(const char* name, double value) {
    gl().glUniform1f(location_of(name), static_cast<float>(value));
}

void set_uniform(const char* name, QVector3D value) {
    gl().glUniform3f(location_of(name), value.x(), value.y(), value.z());
}

} // namespace arenite::ui
