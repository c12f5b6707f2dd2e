#include "generator/generate.h"

#include "base/fields.h"
#include "base/fingerprint.h"
#include "base/limits.h"
#include "base/units.h"
#include "generator/batch.h"
#include "generator/networks.h"
#include "generator/threshold.h"

namespace arenite {

namespace {

GenerationReport report_of(const Model& model, const PorosityGrid& grid,
                           const GenerationOptions& options) {
    GenerationReport report;
    Provenance& made = report.provenance;
    made.model = fingerprint(model);
    made.credits = model.credits;
    made.grid = Fingerprint().add(grid.values()).hex();
    made.seed = options.seed;
    made.temperature = options.temperature.value_or(model.temperature);
    made.draft = options.draft;
    made.device = options.device.name();
    made.extrapolated_cells = extrapolated_cells(model, grid);
    report.warnings = extrapolation_warnings(model, grid);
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
    return {options.seed, temperature, model.cells.mean, options.draft};
}

} // namespace

std::vector<Point> extrapolated_cells(const Model& model, const PorosityGrid& grid) {
    std::vector<Point> cells;
    for_each_point(grid.shape(), [&](Point at) {
        if (!model.cells.covers(grid[at])) {
            cells.push_back(at);
        }
    });
    return cells;
}

Warnings extrapolation_warnings(const Model& model, const PorosityGrid& grid) {
    const std::vector<Point> cells = extrapolated_cells(model, grid);
    const std::string message = text("The model has seen porosities from {:.3g} to {:.3g}, so {} "
                                     "of {} cells {} extrapolated (z, y, x):",
                                     model.cells.lowest, model.cells.highest, cells.size(),
                                     grid.size(), cells.size() == 1 ? "is" : "are");
    Warnings warnings;
    for (const Point& at : cells) {
        warnings.add("extrapolated_cells", message, text("({}, {}, {})", at.z, at.y, at.x));
    }
    return warnings;
}

Parameters parameters(GenerationOptions& options) {
    return {seed_parameter(options.seed, "rock"),
            Parameter(&options.temperature, "temperature", "Temperature",
                      "The temperature of the draws. Lower gives coarser, smoother rock.")
                .from(0.1, 2, 0.1)
                .otherwise("The model's own"),
            draft_parameter(options.draft)};
}

Parameter draft_parameter(bool& draft) {
    return {&draft, "draft", "Draft",
            "Generate in fewer passes: quicker, but with more surface and a lower permeability."};
}

void fields(Fields& field, GenerationReport& report) {
    result_fields(field, report);
    field("shape_zyx", report.shape);
    field("voxel_um", report.voxel_m, units::micrometre);
    field.if_any("misfit_before_threshold", report.misfit_before_threshold);
}

GenerationReport generate(const Model& model, const PorosityGrid& grid,
                          const GenerationOptions& options, SlabSink& sink, const Job& job) {
    require_valid(grid);
    const Sampling sampling = sampling_of(model, options);
    const Shape shape = grid.shape() * cell_voxels;
    // Two layers of logits and one of voxels.
    require_memory(static_cast<double>(cell_voxels * shape.y * shape.x * 9),
                   text("a rock of {} voxels", shape));
    GenerationReport report = report_of(model, grid, options);
    job.warn(report.warnings);
    report.as_drawn = with_gpu_memory_guard([&] {
        const auto networks = make_networks(model, options.device);
        sink.begin({shape, model.voxel_m, to_json(report.provenance)});
        const TokenGrid tokens =
            networks->sample(grid, sampling, job.part(0, 0.7, "Drawing tokens"));
        const Job decoding = job.part(0.7, 1, "Decoding rock");
        return threshold_layers(grid, sink, [&](Index layer) {
            decoding.report(layer, grid.shape().z);
            return networks->decode_layer(tokens, model.finish, layer, decoding);
        });
    });
    report.misfit_before_threshold = mean_misfit(grid, report.as_drawn);
    job.report(1.0);
    sink.finish();
    return report;
}

GeneratedRock regenerate(const Model& model, const Rock& rock, const PorosityGrid& grid,
                         const Box& region, const GenerationOptions& options, const Job& job) {
    require_valid(grid);
    if (rock.shape() != grid.shape() * cell_voxels ||
        std::abs(rock.voxel_m() / model.voxel_m - 1) > 1e-3) {
        throw InputError("Part of a rock can be generated again only from a grid of its size, by a "
                         "model of its voxel size.");
    }
    require_region(region, grid.shape());
    require_memory(3.0 * static_cast<double>(rock.pores().size()), "the new rock");
    const Box context = grown(region, 1, grid.shape());
    const PoreMask old = rock.pores().crop(context * cell_voxels);
    PorosityGrid wanted = cell_porosity(old);
    wanted.paste(grid.crop(region), region.begin - context.begin);
    const PoreMask part = with_gpu_memory_guard([&] {
        return make_networks(model, options.device)
            ->regenerate(model.finish, old, wanted, region - context.begin,
                         sampling_of(model, options), job);
    });
    PoreMask pores = rock.pores();
    pores.paste(part, region.begin * cell_voxels);
    return {Rock(std::move(pores), rock.voxel_m()), report_of(model, grid, options)};
}

GeneratedRock generate(const Model& model, const PorosityGrid& grid,
                       const GenerationOptions& options, const Job& job) {
    MemorySink sink;
    GenerationReport report = generate(model, grid, options, sink, job);
    return {Rock(sink.take(), model.voxel_m), std::move(report)};
}

} // namespace arenite
