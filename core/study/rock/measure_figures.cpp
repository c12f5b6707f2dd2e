#include "study/rock/measure_figures.h"
#include "base/units.h"

namespace arenite {

std::vector<Figure> figures_of(const Morphology& morphology) {
    const auto against_length = [&](std::size_t number, const std::string& title,
                                    const std::vector<double>& values) {
        std::vector<double> lengths(values.size());
        std::ranges::generate(lengths, [&, voxels = 0]() mutable {
            return to_micrometres(morphology.voxel_m) * voxels++;
        });
        return numbered_curve(number, title, lengths, values);
    };
    Figure s2{"Two-point probability", "Lag, µm", "S₂"};
    Figure chords{"Chords of the pores", "Length, µm", "Share of chords"};
    for (const Axis axis : all_axes) {
        const auto number = static_cast<std::size_t>(axis);
        s2.curves.push_back(
            against_length(number, text("Along {}", name(axis)), morphology.s2.along[axis]));
        chords.curves.push_back(
            against_length(number, text("Along {}", name(axis)), morphology.chords[axis].share));
    }
    s2.curves.push_back(against_length(all_axes.size(), "Radial", morphology.s2.radial));
    return {s2, chords};
}

std::vector<Figure> figures_of(const Subsamples& subsamples) {
    std::vector<double> sides;
    std::vector<double> permeabilities;
    for (std::size_t box = 0; box < subsamples.shapes.size(); ++box) {
        sides.push_back(std::cbrt(static_cast<double>(count(subsamples.shapes[box]))));
        permeabilities.push_back(subsamples.permeability_m2[box] / units::millidarcy);
    }
    const auto against_side = [&](const char* title, const char* y_title,
                                  const std::vector<double>& values) {
        return Figure{
            title,
            "Side of the subsample, voxels",
            y_title,
            {{"Subsamples", sides, values}, {{}, sides, values, Colour::water, Stroke::rings}}};
    };
    return {against_side("Porosity", "Porosity", subsamples.porosity),
            against_side("Permeability", "k, mD", permeabilities)};
}

} // namespace arenite
