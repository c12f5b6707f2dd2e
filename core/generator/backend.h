#pragma once

#include "base/slab_sink.h"
#include "generator/device_check.h"
#include "generator/tokens.h"
#include "generator/train.h"

namespace arenite {

/// All that needs LibTorch. It is in a library of its own, from the folder `networks`, since
/// LibTorch takes longer to load than most commands take to run.
struct Backend {
    const char* libtorch_version;
    int (*cpu_threads)();
    std::vector<Gpu> (*gpus)();

    /// Appends the rock to a sink that has begun. Returns the porosity that each cell had before
    /// its threshold was fitted.
    PorosityGrid (*draw_rock)(const Model& model, const Grid& grid, const Sampling& sampling,
                              Device device, SlabSink& sink, const Job& job);
    /// New voxels for the cells `region` of `old`.
    PoreMask (*draw_region)(const Model& model, const PoreMask& old, const Grid& grid,
                            const Box& region, const Sampling& sampling, Device device,
                            const Job& job);
    /// What the tokenizer alone keeps of a rock: its tokens, decoded with no finish and a threshold
    /// of zero. The rock must be a whole number of cells.
    PoreMask (*round_trip)(const Model& model, const PoreMask& pores, Device device,
                           const Job& job);
    /// Gives every cell the grid's porosity, from any field of a spread near 1. `field_of` is asked
    /// for each layer of cells along z in turn.
    void (*threshold_field)(const PorosityGrid& grid, SlabSink& sink,
                            const std::function<Array3<float>(Index)>& field_of);

    /// The scans and options must be fit for it.
    Model (*run_training)(const std::vector<NamedRock>& scans, const TrainingOptions& options,
                          const Job& job);

    DeviceCheck (*check_against_cpu)(const Model& model, Device device, const Job& job);
    /// `cells` is the side of the cube.
    GenerationTimes (*time_generation)(const Model& model, Index cells, Device device,
                                       const Job& job);
};

/// The first call loads the library.
const Backend& backend();

} // namespace arenite
