#pragma once

#include "base/grid.h"
#include "ui/colours.h"

#include <QByteArray>
#include <QString>
#include <QVector3D>

namespace arenite::ui {

/// A colour for each cell of a rock.
struct CellOverlay {
    QString title;
    double lowest = 0;
    double highest = 1;
    colours::Ramp ramp = colours::rising;
    /// From 0 at `lowest` to 255 at `highest`.
    Array3<std::uint8_t> levels = {};

    [[nodiscard]] QColor colour(double value) const;
};

/// `scale` has all but the levels.
std::shared_ptr<const CellOverlay> make_overlay(const PorosityGrid& values, CellOverlay scale);

/// A file of shaders/. A fragment shader comes after colours.glsl.
QByteArray shader_source(const QString& name);

/// Sets the uniforms of the program that is bound, whether Qt or VTK has made it.
void set_uniform(const char* name, int value);
void set_uniform(const char* name, double value);
void set_uniform(const char* name, QVector3D value);

/// Sets those of colours.glsl. `overlay` may be null.
void set_colours(const QColor& pore, const CellOverlay* overlay);

} // namespace arenite::ui
