#pragma once

#include "base/result.h"
#include "base/slab_sink.h"
#include "generator/device.h"
#include "generator/model.h"

namespace arenite {

struct GenerationOptions {
    std::uint64_t seed = 0;
    /// In place of the model's own. Lower gives coarser, smoother rock.
    std::optional<double> temperature = std::nullopt;

    Device device = {};
};

Parameters parameters(GenerationOptions& options);

struct GenerationReport : Result {
    Shape shape;
    double voxel_m = 0;
    /// The porosity of each cell before the threshold is fitted, and its mean error. A regenerated
    /// region has neither.
    PorosityGrid as_drawn;
    std::optional<double> misfit_before_threshold;
};

void fields(Fields& field, GenerationReport& report);

/// The cells whose porosity lies outside the range that the model was trained on.
std::vector<Point> extrapolated_cells(const Model& model, const Grid& grid);

/// One that names those cells, if there are any.
Warnings extrapolation_warnings(const Model& model, const Grid& grid);

/// One that gives the model's verdict, unless that is "fit for flow" or there is none.
Warnings verdict_warnings(const Model& model);

/// Throws InputError if the grid asks for a grain size or a rock type that the model cannot give.
void require_able(const Model& model, const Grid& grid);

/// Generates rock in which every cell has the grid's porosity, and writes it to `sink` one layer
/// of cells at a time. Throws InputError for a grid that is not valid.
GenerationReport generate(const Model& model, const Grid& grid, const GenerationOptions& options,
                          SlabSink& sink, const Job& job = {});

struct GeneratedRock {
    Rock rock;
    GenerationReport report;
};

/// The same, into memory.
GeneratedRock generate(const Model& model, const Grid& grid, const GenerationOptions& options = {},
                       const Job& job = {});

/// The rock with the cells of `region` drawn again, to fit the grid and the rock around them, which
/// stays as it is. Throws InputError unless the rock has the grid's size and the model's voxels.
GeneratedRock regenerate(const Model& model, const Rock& rock, const Grid& grid, const Box& region,
                         const GenerationOptions& options = {}, const Job& job = {});

} // namespace arenite
