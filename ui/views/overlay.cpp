#include "ui/views/overlay.h"
#include "io/plot_scale.h"
#include "morphology/parallel.h"

namespace arenite::ui {
namespace {

/// Fills each gap that has a level beside it along an axis.
Array3<std::uint8_t> spread(const Array3<std::uint8_t>& levels, Axis axis, const Job& job) {
    const Shape shape = levels.shape();
    const Index stride = strides(shape)[axis];
    Array3<std::uint8_t> wider(shape);
    parallel_each(shape.z, job, [&](Index z) {
        for_each_point(Box{{z, 0, 0}, {z + 1, shape.y, shape.x}}, [&](Point at) {
            const std::uint8_t* here = &levels[at];
            wider[at] = *here != Levels::none
                            ? *here
                            : std::min(here[at[axis] > 0 ? -stride : 0],
                                       here[at[axis] + 1 < shape[axis] ? stride : 0]);
        });
    });
    return wider;
}

/// Shading darkens a colour.
QColor lit(const QColor& colour) {
    return colour == colours::pore ? colours::pore_in_3d : colour;
}

QColor dimmed(const QColor& colour, float light) {
    return QColor::fromRgbF(colour.redF() * light, colour.greenF() * light, colour.blueF() * light);
}

} // namespace

double ColourScale::place(double value) const {
    const double share = PlotScale{lowest, highest, logarithmic}.place(value);
    return std::fmin(std::fmax(share, 0), 1);
}

double ColourScale::value(double place) const {
    return PlotScale{lowest, highest, logarithmic}.value(place);
}

void Levels::coarsen(Index least_step, const Job& job) {
    const Index factor = (least_step + step - 1) / step;
    coarse_step = step * factor;
    coarse = Array3<std::uint8_t>((fine.shape() + Point{1, 1, 1} * (factor - 1)) / factor, none);
    const Shape shape = coarse.shape();
    parallel_each(shape.z, job, [&](Index z) {
        for_each_point(Box{{z, 0, 0}, {z + 1, shape.y, shape.x}}, [&](Point at) {
            std::uint8_t found = none;
            for_each_point(grown(Box{at, at + Point{1, 1, 1}} * factor, 0, fine.shape()),
                           [&](Point each) { found = found == none ? fine[each] : found; });
            coarse[at] = found;
        });
    });
    for (const Axis axis : all_axes) {
        coarse = spread(coarse, axis, job);
    }
}

Overlay cell_overlay(const Array3<double>& values, ColourScale scale) {
    scale.highest = std::max(scale.highest, scale.lowest + 1e-3);
    Levels levels{scale, Array3<std::uint8_t>(values.shape()), cell_voxels};
    std::ranges::transform(values.values(), levels.fine.values().begin(),
                           [&](double value) { return levels.level_of(value); });
    return {.levels = std::make_shared<const Levels>(std::move(levels)), .scale = scale};
}

std::shared_ptr<const Palette> make_palette(const std::optional<Overlay>& overlay,
                                            const Display& display) {
    Palette palette;
    std::array plain{display.grain, display.pore, colours::microporous};
    if (overlay && overlay->classes.empty()) {
        ColourScale& scale = palette.scale.emplace(overlay->scale);
        scale.ramp = display.ramp.value_or(scale.ramp);
        const double lowest = display.lowest.value_or(scale.lowest);
        const double highest = display.highest.value_or(scale.highest);
        if (lowest < highest && (lowest > 0 || !scale.logarithmic)) {
            std::tie(scale.lowest, scale.highest) = std::pair(lowest, highest);
        }
        if (overlay->phase) { // the other phases must not pass for a colour of the scale
            plain = {QColor(0xd9, 0xd9, 0xd9), QColor(0xd9, 0xd9, 0xd9), QColor(0xa6, 0xa6, 0xa6)};
        }
    } else if (overlay) {
        palette.classes = overlay->classes;
        for (ColourClass& each : palette.classes) {
            each.colour = each.colour == colours::pore ? display.pore : each.colour;
        }
    }
    const Phase seen = overlay && overlay->shape ? overlay->phase.value_or(Phase::pore)
                       : display.grains_in_3d    ? Phase::solid
                                                 : Phase::pore;
    for (int level = 0; level < 256; ++level) {
        const auto own = std::ranges::find_if(
            palette.classes, [&](const ColourClass& each) { return level <= each.last_level; });
        const QColor colour = own != palette.classes.end() ? own->colour
                              : overlay && palette.scale && level != Levels::none
                                  ? palette.scale->colour(overlay->levels->value_of(level))
                                  : QColor();
        const auto paints = [&](Phase phase) {
            return colour.isValid() && overlay && overlay->phase.value_or(phase) == phase;
        };
        for (const auto& [phase, light] :
             {std::pair(Phase::solid, 1.0F), {Phase::pore, 0.3F}, {Phase::microporous, 0.72F}}) {
            palette.in_slice.at(label_of(phase)).at(level) =
                (!paints(phase)              ? plain.at(label_of(phase))
                 : overlay && overlay->phase ? colour
                                             : dimmed(colour, light))
                    .rgb();
        }
        const QColor solid = lit(paints(seen) ? colour : plain.at(label_of(seen)));
        for (Index row = 0; const int part : {solid.red(), solid.green(), solid.blue()}) {
            palette.in_3d[Point{0, row++, level}] = static_cast<std::uint8_t>(part);
        }
    }
    return std::make_shared<const Palette>(std::move(palette));
}

} // namespace arenite::ui
