#include "generator/networks/entry_points.h"

#include "base/lattice.h"
#include "base/limits.h"
#include "generator/generate.h"
#include "generator/networks/networks.h"
#include "generator/networks/threshold.h"

#include <chrono>

namespace arenite {

namespace {

double relative_error(const Tensor& values, const Tensor& reference) {
    return ((values.cpu() - reference).square().mean().sqrt() / reference.std()).item<double>();
}

/// The gradient of a stage's loss on the crops of its first step. The optimiser then takes that
/// step.
Tensor gradient_of_a_step(const Model& model, Device device, bool of_transformer,
                          const TrainingSet& set, const Job& job) {
    const auto networks = make_networks(model, device);
    TrainingRecord run;
    run.started_from = "the model";
    const auto objective = of_transformer ? networks->transformer_objective(set, run)
                                          : networks->tokenizer_objective(set, run);
    objective->use_cpu_batch();
    Optimiser optimiser = objective->make_optimiser();
    objective->back_propagate(1, 0, job);
    std::vector<Tensor> parts;
    for (const Tensor& parameter : networks->parameters()) {
        if (parameter.grad().defined()) {
            parts.push_back(parameter.grad().flatten());
        }
    }
    Tensor gradient = torch::cat(parts).cpu();
    optimiser.update(objective->learning_rate(1, 0), 1);
    if (!std::isfinite(objective->held_out_loss())) {
        throw std::runtime_error(text("A training step on {} diverged.", device.name()));
    }
    return gradient;
}

double pore_faces(const Rock& rock) {
    Index faces = 0;
    for (Index z = 0; z < rock.shape().z; ++z) {
        faces += crossings_of_slice(rock.pores(), {0, 0, 1}, z);
    }
    return static_cast<double>(faces);
}

/// Of 2³ cells, with every step at work: specks are removed, and one cell has its walls moved.
PoreMask finished_rock(const Tensor& logits, const Model& model) {
    Finish finish = model.finish;
    finish.speck_height = 1;
    PorosityGrid grid({2, 2, 2}, model.cells.mean);
    grid[0] = 0.8;
    const Tensor finished = apply_finish(logits, finish);
    MemorySink sink;
    sink.begin({extent_of(logits)});
    threshold_layers(
        grid, sink,
        [&](Index layer) { return finished.narrow(1, layer * cell_voxels, cell_voxels); },
        band_of(model));
    return sink.take();
}

double seconds_for(Networks& networks, const Model& model, const PorosityGrid& grid,
                   const Job& job) {
    const auto start = std::chrono::steady_clock::now();
    const TokenGrid tokens = networks.draw({}, grid, sampling_of(model), job);
    MemorySink sink;
    sink.begin({grid.shape() * cell_voxels});
    threshold_layers(grid, sink, networks.decoder(tokens, model.finish, job));
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

} // namespace

DeviceCheck check_against_cpu(const Model& model, Device device, const Job& job) {
    return run_networks([&] {
        const PorosityGrid grid({2, 2, 2}, model.cells.mean);
        const auto on_cpu = make_networks(model, {});
        const auto on_device = make_networks(model, device);
        const TokenGrid tokens = on_cpu->draw({}, grid, sampling_of(model), job);
        DeviceCheck check{
            relative_error(on_device->predict(tokens, grid), on_cpu->predict(tokens, grid)),
            relative_error(on_device->decode_layers(tokens, {}, 0, 1, job),
                           on_cpu->decode_layers(tokens, {}, 0, 1, job))};

        const Tensor logits = on_cpu->decode_layers(tokens, {}, 0, 2, job);
        const PoreMask finished = finished_rock(logits.to(on_device->device()), model);
        check.finish_error = (to_tensor(finished) != to_tensor(finished_rock(logits, model)))
                                 .to(torch::kDouble)
                                 .mean()
                                 .item<double>();

        const PorosityGrid larger({2, 4, 4}, model.cells.mean);
        const Rock rock = generate(model, larger, {}, job).rock;
        check.surface_error = std::abs(
            pore_faces(generate(model, larger, {.device = device}, job).rock) / pore_faces(rock) -
            1);
        const TrainingSet set = make_training_set({{"generated rock", rock}});
        const auto gradient_error = [&](bool of_transformer) {
            return relative_error(gradient_of_a_step(model, device, of_transformer, set, job),
                                  gradient_of_a_step(model, {}, of_transformer, set, job));
        };
        check.tokenizer_gradient_error = gradient_error(false);
        check.transformer_gradient_error = gradient_error(true);
        return check;
    });
}

GenerationTimes time_generation(const Model& model, Index cells, Device device, const Job& job) {
    const PorosityGrid grid = uniform_grid({cells, cells, cells}, model.cells.mean);
    require_memory(2e9, "timing the paper preset");
    const auto warmed = [&](const Model& source) {
        auto networks = make_networks(source, device);
        seconds_for(*networks, source, PorosityGrid({1, 1, 1}, model.cells.mean), job.part(0, 0));
        return networks;
    };
    Model paper;
    paper.architecture = PaperSizes();
    return run_networks([&] {
        const auto networks = warmed(model);
        return GenerationTimes{
            seconds_for(*networks, model, grid, job.part(0, 0.05, "Timing the model")),
            seconds_for(*warmed(paper), paper, grid, job.part(0.05, 1, "Timing the paper preset"))};
    });
}

} // namespace arenite
