#pragma once

#include "base/grid.h"
#include "ui/colours.h"
#include "ui/views/preview.h"

namespace arenite::ui {

/// From values to colours, or to the levels of a byte.
struct ColourScale {
    QString title;
    double lowest = 0;
    double highest = 1;
    colours::Ramp ramp = colours::rising;
    bool logarithmic = false;

    /// From 0 to 1, and the way back.
    [[nodiscard]] double place(double value) const;
    [[nodiscard]] double value(double place) const;
    [[nodiscard]] QColor colour(double value) const { return colours::along(ramp, place(value)); }
};

/// A value for the voxels or the cells of a rock, in one byte.
struct Levels {
    static constexpr std::uint8_t top = 254;
    static constexpr std::uint8_t none = 255;

    /// What the levels from 0 to the top stand for.
    ColourScale scale;
    Array3<std::uint8_t> fine;
    /// The voxels between its points.
    Index step = 1;
    /// For the 3D view, if the fine ones are too many or have gaps.
    Array3<std::uint8_t> coarse = {};
    Index coarse_step = 1;

    [[nodiscard]] std::uint8_t level_of(double value) const {
        return static_cast<std::uint8_t>(std::lround(top * scale.place(value)));
    }
    [[nodiscard]] double value_of(std::uint8_t level) const {
        return scale.value(1.0 * level / top);
    }
    [[nodiscard]] std::uint8_t at(Point voxel) const {
        return Box{{}, fine.shape() * step}.contains(voxel) ? fine[voxel / step] : none;
    }

    /// Makes the coarse ones, at least `least_step` voxels apart. They reach a point past the fine
    /// ones, as the smoothed walls of the 3D view do.
    void coarsen(Index least_step, const Job& job);
};

struct ColourClass {
    QString name;
    QColor colour;
    /// It has the levels up to this one that no earlier class has.
    int last_level = Levels::none;

    bool operator==(const ColourClass&) const = default;
};

/// What colours a rock, in place of its phases.
struct Overlay {
    /// With none, it tints all phases.
    std::optional<Phase> phase = std::nullopt;
    std::shared_ptr<const Levels> levels = nullptr;
    /// Either a scale, or classes.
    ColourScale scale = {};
    std::vector<ColourClass> classes = {};
    /// For the 3D view: the levels that it leaves out, and what it draws in place of the pores.
    int hidden_above = Levels::none;
    std::shared_ptr<const Preview> shape = nullptr;
};

Overlay cell_overlay(const Array3<double>& values, ColourScale scale);

/// How the user wants rock to look.
struct Display {
    QColor pore = colours::pore;
    QColor grain = colours::grain;
    /// In place of the overlay's.
    std::optional<double> lowest = std::nullopt;
    std::optional<double> highest = std::nullopt;
    std::optional<colours::Ramp> ramp = std::nullopt;
    bool grains_in_3d = false;
};

/// The colour of each level.
struct Palette {
    /// By the voxel's phase.
    std::array<std::array<QRgb, 256>, 3> in_slice{};
    /// Red, green and blue are its rows.
    Array3<std::uint8_t> in_3d{{1, 3, 256}};
    /// The legend has one of these, or none.
    std::optional<ColourScale> scale = std::nullopt;
    std::vector<ColourClass> classes = {};

    [[nodiscard]] QColor colour_in_3d(std::uint8_t level) const {
        return {in_3d[level], in_3d[256 + level], in_3d[512 + level]};
    }
};

std::shared_ptr<const Palette> make_palette(const std::optional<Overlay>& overlay,
                                            const Display& display = {});

} // namespace arenite::ui
