#include "generator/generate.h"

#include "base/fingerprint.h"
#include "base/installation.h"
#include "base/json.h"
#include "base/limits.h"
#include "generator/batch.h"
#include "generator/networks.h"
#include "generator/threshold.h"

#include <iomanip>

namespace arenite {

namespace {

std::string provenance_of(const Model& model, const PorosityGrid& grid,
                          const GenerationOptions& options) {
    return to_text({{"made_by", made_by()},
                    {"model", fingerprint(model)},
                    {"credits", model.credits},
                    {"grid", Fingerprint().add(grid.values()).hex()},
                    {"seed", options.seed},
                    {"temperature", options.temperature.value_or(model.temperature)},
                    {"draft", options.draft},
                    {"device", options.device.name()},
                    {"extrapolated_cells_zyx", extrapolated_cells(model, grid)}});
}

Sampling sampling_of(const Model& model, const GenerationOptions& options) {
    const double temperature = options.temperature.value_or(model.temperature);
    const bool usable = temperature >= 0.1 && temperature <= 2;
    if (!usable) {
        throw InputError("The temperature must lie between 0.1 and 2.");
    }
    return {options.seed, temperature, model.cells.mean, options.draft};
}

/// The voxels from `at` to the nearest face of `box` that has rock beyond it.
Index depth_in(Point at, const Box& box, Shape whole) {
    Index depth = max_side_voxels;
    for (const Axis axis : all_axes) {
        depth = box.begin[axis] > 0 ? std::min(depth, at[axis] - box.begin[axis]) : depth;
        depth = box.end[axis] < whole[axis] ? std::min(depth, box.end[axis] - 1 - at[axis]) : depth;
    }
    return depth;
}

/// New voxels for the cells `region` of `old`, in which every cell is to have the grid's porosity.
PoreMask redrawn(Networks& networks, const Model& model, const PoreMask& old,
                 const PorosityGrid& grid, const Box& region, const Sampling& sampling,
                 const Job& job) {
    // The region's outermost tokens stay, and across them the old voxels fade into the new ones.
    constexpr float sure_logit = 8;
    const Index rim = cell_voxels / networks.tokens_per_cell();
    const Box voxels = region * cell_voxels;
    TokenGrid tokens = networks.tokenise(old, job.part(0, 0.1, "Reading the rock around"));
    const Box drawn = region * networks.tokens_per_cell();
    for_each_point(drawn, [&](Point at) {
        tokens[at] = depth_in(at, drawn, tokens.shape()) > 0 ? unknown_token : tokens[at];
    });
    networks.draw(tokens, grid, sampling, job.part(0.1, 0.8, "Drawing tokens"));

    MemorySink sink;
    sink.begin({voxels.shape()});
    const Job decoding = job.part(0.8, 1, "Decoding rock");
    threshold_layers(grid.crop(region), sink, [&](Index layer) {
        decoding.report(layer, region.shape().z);
        const Point corner = voxels.begin + Point{layer * cell_voxels, 0, 0};
        Array3<float> logits =
            networks.decode_layer(tokens, model.finish, region.begin.z + layer, decoding)
                .crop({{0, corner.y, corner.x}, {cell_voxels, voxels.end.y, voxels.end.x}});
        for_each_point(logits.shape(), [&](Point at) {
            if (const Index depth = depth_in(corner + at, voxels, old.shape()); depth < rim) {
                logits[at] = std::lerp(old[corner + at] == 1 ? sure_logit : -sure_logit, logits[at],
                                       static_cast<float>(depth) / static_cast<float>(rim));
            }
        });
        return logits;
    });
    return sink.take();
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
    const Sampling sampling = sampling_of(model, options);
    const Shape shape = grid.shape() * cell_voxels;
    // Two layers of logits and one of voxels.
    require_memory(static_cast<double>(cell_voxels * shape.y * shape.x * 9),
                   text("a rock of ", shape, " voxels"));
    GenerationReport report{.provenance = provenance_of(model, grid, options)};
    report.as_drawn = minding_gpu_memory([&] {
        const auto networks = make_networks(model, options.device);
        sink.begin({shape, model.voxel_m, report.provenance});
        const TokenGrid tokens =
            networks->sample(grid, sampling, job.part(0, 0.7, "Drawing tokens"));
        const Job decoding = job.part(0.7, 1, "Decoding rock");
        return threshold_layers(grid, sink, [&](Index layer) {
            decoding.report(layer, grid.shape().z);
            return networks->decode_layer(tokens, model.finish, layer, decoding);
        });
    });
    job.report(1.0);
    sink.finish();
    return report;
}

GeneratedRock regenerate(const Model& model, const Rock& rock, const PorosityGrid& grid,
                         const Box& region, const GenerationOptions& options, const Job& job) {
    require_valid(grid);
    if (rock.pores->shape() != grid.shape() * cell_voxels ||
        std::abs(rock.voxel_m / model.voxel_m - 1) > 1e-3) {
        throw InputError("Part of a rock can be generated again only from a grid of its size, by a "
                         "model of its voxel size.");
    }
    if (region != grown(region, 0, grid.shape()) ||
        std::min({region.shape().z, region.shape().y, region.shape().x}) < 1) {
        throw InputError("The region must lie in the grid and hold a cell.");
    }
    require_memory(3.0 * static_cast<double>(rock.pores->size()), "the new rock");
    const Box context = grown(region, 1, grid.shape());
    const PoreMask old = rock.pores->crop(context * cell_voxels);
    PorosityGrid wanted = cell_porosity(old);
    wanted.paste(grid.crop(region), region.begin - context.begin);
    const PoreMask part = minding_gpu_memory([&] {
        return redrawn(*make_networks(model, options.device), model, old, wanted,
                       region - context.begin, sampling_of(model, options), job);
    });
    PoreMask pores = *rock.pores;
    pores.paste(part, region.begin * cell_voxels);
    return {make_rock(std::move(pores), rock.voxel_m), {provenance_of(model, grid, options)}};
}

GeneratedRock generate(const Model& model, const PorosityGrid& grid,
                       const GenerationOptions& options, const Job& job) {
    MemorySink sink;
    GenerationReport report = generate(model, grid, options, sink, job);
    return {make_rock(sink.take(), model.voxel_m), std::move(report)};
}

} // namespace arenite
