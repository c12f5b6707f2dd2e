#include "generator/generate.h"

#include "base/fingerprint.h"
#include "base/installation.h"
#include "base/json.h"
#include "base/limits.h"
#include "generator/sampler.h"
#include "generator/threshold.h"

#include <iomanip>

namespace arenite {

namespace {

std::string provenance_of(const Model& model, const PorosityGrid& grid,
                          const GenerationOptions& options) {
    return to_text({{"made_by", text("Arenite ", version())},
                    {"model", fingerprint(model)},
                    {"credits", model.credits},
                    {"grid", Fingerprint().add(grid.values()).hex()},
                    {"seed", options.seed},
                    {"temperature", options.temperature.value_or(model.temperature)},
                    {"device", options.device.name()},
                    {"extrapolated_cells_zyx", extrapolated_cells(model, grid)}});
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

std::string describe_extrapolation(const Model& model, const PorosityGrid& grid) {
    constexpr std::size_t max_named = 5;
    const std::vector<Point> cells = extrapolated_cells(model, grid);
    if (cells.empty()) {
        return {};
    }
    std::string sentence =
        text("The model has seen porosities from ", std::setprecision(3), model.cells.lowest,
             " to ", model.cells.highest, ", so ", cells.size(), " of ", grid.size(), " cells ",
             cells.size() == 1 ? "is" : "are", " extrapolated (z, y, x):");
    for (const Point& at : std::span(cells).first(std::min(cells.size(), max_named))) {
        sentence += text(" (", at.z, ", ", at.y, ", ", at.x, ")");
    }
    return sentence +
           (cells.size() > max_named ? text(" and ", cells.size() - max_named, " more.") : ".");
}

GenerationReport generate(const Model& model, const PorosityGrid& grid,
                          const GenerationOptions& options, SlabSink& sink, const Job& job) {
    require_valid(grid);
    const double temperature = options.temperature.value_or(model.temperature);
    const bool usable = temperature >= 0.1 && temperature <= 2;
    if (!usable) {
        throw InputError("The temperature must lie between 0.1 and 2.");
    }
    const Shape shape = grid.shape() * cell_voxels;
    // Two layers of logits and one of voxels.
    require_memory(static_cast<double>(cell_voxels * shape.y * shape.x * 9),
                   text("a rock of ", shape, " voxels"));
    Networks networks(model, options.device);
    GenerationReport report{.provenance = provenance_of(model, grid, options)};
    sink.begin({shape, model.voxel_m, report.provenance});

    const TokenGrid tokens =
        sample_tokens(networks, grid, model.cells.mean, {options.seed, temperature},
                      job.part(0, 0.7, "Drawing tokens"));

    const Job decoding = job.part(0.7, 1, "Decoding rock");
    report.as_drawn = threshold_layers(grid, sink, [&](Index layer) {
        decoding.report(layer, grid.shape().z);
        return decode_layer(networks, tokens, model.finish, layer, decoding);
    });
    decoding.report(1.0);
    sink.finish();
    return report;
}

GeneratedRock generate(const Model& model, const PorosityGrid& grid,
                       const GenerationOptions& options, const Job& job) {
    MemorySink sink;
    GenerationReport report = generate(model, grid, options, sink, job);
    return {make_rock(sink.take(), model.voxel_m), std::move(report)};
}

} // namespace arenite
