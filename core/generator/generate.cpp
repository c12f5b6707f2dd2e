#include "generator/generate.h"

#include "base/fields.h"
#include "base/limits.h"
#include "base/units.h"
#include "generator/backend.h"

#include <cmath>

namespace arenite {

namespace {

GenerationReport report_of(const Model& model, const Grid& grid, const GenerationOptions& options) {
    GenerationReport report;
    Provenance& made = report.provenance;
    made.model = fingerprint(model);
    made.credits = model.credits;
    made.grid = grid.fingerprint();
    made.seed = options.seed;
    made.temperature = options.temperature.value_or(model.temperature);
    made.draft = false;
    made.verdict = model.verdict.outcome;
    made.micro = model.micro;
    made.device = options.device.name();
    made.extrapolated_cells = extrapolated_cells(model, grid);
    report.warnings = extrapolation_warnings(model, grid);
    report.warnings.add(verdict_warnings(model));
    report.shape = grid.shape() * cell_voxels;
    report.voxel_m = model.voxel_m;
    return report;
}

Sampling sampling_of(const Model& model, const GenerationOptions& options) {
    require_in_range(options);
    const double temperature = options.temperature.value_or(model.temperature);
    if (const bool usable = temperature > 0; !usable) {
        throw InputError("The model is damaged: its temperature is {:g}.", temperature);
    }
    return {options.seed, temperature, model.cells.mean, model.layout_temperature};
}

/// A model of one scan has never been told a rock type.
Grid as_the_model_knows(const Model& model, Grid grid) {
    require_valid(grid);
    require_able(model, grid);
    if (rock_types(model).size() < 2) {
        std::ranges::fill(grid.rock_type.values(), 0);
    }
    for (double& size : grid.grain_size.values()) {
        size = std::pow(size, model.grain_size_powers.at(size > 1 ? 1 : 0));
    }
    return grid;
}

} // namespace

std::vector<Point> extrapolated_cells(const Model& model, const Grid& grid) {
    std::vector<Point> cells;
    for_each_point(grid.shape(), [&](Point at) {
        if (!model.cells.covers(grid.porosity, at)) {
            cells.push_back(at);
        }
    });
    return cells;
}

Warnings extrapolation_warnings(const Model& model, const Grid& grid) {
    const std::vector<Point> cells = extrapolated_cells(model, grid);
    const CellStatistics& seen = model.cells;
    const std::string message =
        text("The model has seen porosities from {:.3g} to {:.3g}{}, so {} of {} cells {} "
             "extrapolated (z, y, x):",
             seen.lowest, seen.highest,
             seen.highest_sustained < 1
                 ? text(" in single cells, and from {:.3g} to {:.3g} over several",
                        seen.lowest_sustained, seen.highest_sustained)
                 : "",
             cells.size(), count(grid.shape()), cells.size() == 1 ? "is" : "are");
    Warnings warnings;
    for (const Point& at : cells) {
        warnings.add("extrapolated_cells", message, text("({}, {}, {})", at.z, at.y, at.x));
    }
    return warnings;
}

Warnings verdict_warnings(const Model& model) {
    Warnings warnings;
    if (!model.verdict.empty() && model.verdict.outcome != Verdict::fit) {
        warnings.add("model_verdict",
                     "The model is not known to be fit for flow. " + model.verdict.describe());
    }
    return warnings;
}

void require_able(const Model& model, const Grid& grid) {
    if (grain_size_property.is_set(grid) && !knows_cell_properties(model.architecture)) {
        throw InputError("The grid sets grain sizes, but this model knows only porosity. Train a "
                         "new model of the compact preset, or set every grain size to 1.");
    }
    const double highest = std::ranges::max(grid.rock_type.values());
    if (const std::size_t known = std::max<std::size_t>(rock_types(model).size(), 1);
        highest > static_cast<double>(known)) {
        throw InputError("The grid asks for rock type {:g}, but the model knows only {}. A new "
                         "model has one for each scan that it is trained on.",
                         highest, known);
    }
}

Parameters parameters(GenerationOptions& options) {
    return {seed_parameter(options.seed, "rock"),
            Parameter(&options.temperature, "temperature", "Temperature",
                      "The temperature of the draws. Lower gives coarser, smoother rock.")
                .from(0.1, 2, 0.1)
                .otherwise("The model's own")};
}

void fields(Fields& field, GenerationReport& report) {
    result_fields(field, report);
    field("shape_zyx", report.shape);
    field("voxel_um", report.voxel_m, units::micrometre);
    field.if_any("misfit_before_threshold", report.misfit_before_threshold);
}

GenerationReport generate(const Model& model, const Grid& grid, const GenerationOptions& options,
                          SlabSink& sink, const Job& job) {
    const Grid asked = as_the_model_knows(model, grid);
    const Sampling sampling = sampling_of(model, options);
    const Shape shape = grid.shape() * cell_voxels;
    // Two layers of logits and one of voxels.
    require_memory(static_cast<double>(cell_voxels * shape.y * shape.x * 9),
                   text("a rock of {} voxels", shape));
    GenerationReport report = report_of(model, grid, options);
    job.warn(report.warnings);
    sink.begin({shape, model.voxel_m, to_json(report.provenance)});
    report.as_drawn = backend().draw_rock(model, asked, sampling, options.device, sink, job);
    report.misfit_before_threshold = mean_misfit(grid.porosity, report.as_drawn);
    job.report(1.0);
    sink.finish();
    return report;
}

GeneratedRock regenerate(const Model& model, const Rock& rock, const Grid& grid, const Box& region,
                         const GenerationOptions& options, const Job& job) {
    const Grid asked = as_the_model_knows(model, grid);
    if (rock.shape() != grid.shape() * cell_voxels ||
        std::abs(rock.voxel_m() / model.voxel_m - 1) > 1e-3) {
        throw InputError("Part of a rock can be generated again only from a grid of its size, by a "
                         "model of its voxel size.");
    }
    if (!rock.has_two_phases() && !model.micro.porosity) {
        throw InputError("The rock has a microporous phase, and the model does not know one.");
    }
    require_region(region, grid.shape());
    require_memory(3.0 * static_cast<double>(rock.pores().size()), "the new rock");
    const Box context = grown(region, 1, grid.shape());
    const PoreMask old = rock.labels().crop(context * cell_voxels);
    Grid wanted = asked.crop(context);
    wanted.porosity = cell_porosity(Rock(old, rock.voxel_m(), model.micro));
    wanted.porosity.paste(grid.porosity.crop(region), region.begin - context.begin);
    const PoreMask part = backend().draw_region(model, old, wanted, region - context.begin,
                                                sampling_of(model, options), options.device, job);
    Array3<std::uint8_t> labels = rock.labels();
    labels.paste(part, region.begin * cell_voxels);
    return {Rock(std::move(labels), rock.voxel_m(), model.micro), report_of(model, grid, options)};
}

GeneratedRock generate(const Model& model, const Grid& grid, const GenerationOptions& options,
                       const Job& job) {
    MemorySink sink;
    GenerationReport report = generate(model, grid, options, sink, job);
    return {Rock(sink.take(), model.voxel_m, model.micro), std::move(report)};
}

} // namespace arenite
