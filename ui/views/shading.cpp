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

void set_colour(const std::string& name, const QColor& colour) {
    set_uniform(name.c_str(), QVector3D(colour.redF(), colour.greenF(), colour.blueF()));
}

} // namespace

QColor CellOverlay::colour(double value) const {
    return colours::along(ramp, (value - lowest) / (highest - lowest));
}

std::shared_ptr<const CellOverlay> make_overlay(const PorosityGrid& values, CellOverlay scale) {
    scale.highest = std::max(scale.highest, scale.lowest + 1e-3);
    scale.levels = Array3<std::uint8_t>(values.shape());
    std::ranges::transform(values.values(), scale.levels.values().begin(), [&](double value) {
        return std::lround(
            255 * std::clamp((value - scale.lowest) / (scale.highest - scale.lowest), 0.0, 1.0));
    });
    return std::make_shared<const CellOverlay>(std::move(scale));
}

QByteArray shader_source(const QString& name) {
    const auto read = [](const QString& file) {
        return QByteArray::fromStdString(read_file(data_path("shaders") / to_path(file), 100'000));
    };
    return name.endsWith(".frag") ? read("colours.glsl") + read(name) : read(name);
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

void set_colours(const QColor& pore, const CellOverlay* overlay) {
    set_colour("pore_colour", pore);
    set_colour("grain_colour", colours::grain);
    set_colour("microporous_colour", colours::microporous);
    set_colour("isolated_colour", colours::gas);
    set_uniform("cell_overlay", overlay != nullptr ? 1.0 : 0.0);
    for (std::size_t stop = 0; overlay != nullptr && stop < overlay->ramp.size(); ++stop) {
        set_colour(text("ramp[{}]", stop), overlay->ramp.at(stop));
    }
}

} // namespace arenite::ui
