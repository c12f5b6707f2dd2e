#pragma once

#include <QByteArray>
#include <QString>
#include <QVector3D>

namespace arenite::ui {

/// A file of shaders/.
QByteArray shader_source(const QString& name);

/// Sets the uniforms of the program that is bound.
void set_uniform(const char* name, int value);
void set_uniform(const char* name, double value);
void set_uniform(const char* name, QVector3D value);

} // namespace arenite::ui
