#include "generator/networks/entry_points.h"

#include "generator/networks/networks.h"

#include <ATen/Parallel.h>
#include <torch/version.h>

namespace arenite {

namespace {

PorosityGrid draw_rock(const Model& model, const Grid& grid, const Sampling& sampling,
                       Device device, SlabSink& sink, const Job& job) {
    return run_networks([&] {
        const auto networks = make_networks(model, device);
        const TokenGrid tokens =
            networks->draw({}, grid, sampling, job.part(0, 0.5, "Drawing tokens"));
        return threshold_layers(
            grid.porosity, sink,
            networks->decoder(tokens, model.finish, job.part(0.5, 1, "Decoding rock")),
            band_of(model));
    });
}

PoreMask draw_region(const Model& model, const PoreMask& old, const Grid& grid, const Box& region,
                     const Sampling& sampling, Device device, const Job& job) {
    return run_networks([&] {
        return make_networks(model, device)->regenerate(model, old, grid, region, sampling, job);
    });
}

PoreMask round_trip(const Model& model, const PoreMask& pores, Device device, const Job& job) {
    return run_networks([&] {
        const auto networks = make_networks(model, device);
        const TokenGrid tokens = networks->tokenise(pores, job.part(0, 0.5)).front();
        const Finish none;
        const auto logits_of = networks->decoder(tokens, none, job.part(0.5, 1));
        PoreMask decoded(pores.shape());
        const Index layers = pores.shape().z / cell_voxels;
        for (Index layer = 0; layer < layers; ++layer) {
            const Array3<float> logits = to_array<float>(logits_of(layer));
            std::ranges::transform(
                logits.values(), decoded.row(layer * cell_voxels, 0), [&](float logit) {
                    return phase_label(model.micro.porosity && logit > -microporous_logits,
                                       logit > 0);
                });
        }
        return decoded;
    });
}

} // namespace

extern "C" const Backend arenite_backend{.libtorch_version = TORCH_VERSION,
                                         .cpu_threads = at::get_num_threads,
                                         .gpus = find_gpus,
                                         .draw_rock = draw_rock,
                                         .draw_region = draw_region,
                                         .round_trip = round_trip,
                                         .threshold_field = threshold_field,
                                         .run_training = run_training,
                                         .check_against_cpu = check_against_cpu,
                                         .time_generation = time_generation};

} // namespace arenite
