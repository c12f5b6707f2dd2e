#include "operations/generate.h"

namespace arenite::operations {

GenerationOptions GenerateParameters::resolved() const {
    GenerationOptions chosen = options;
    chosen.device = choose_device(device);
    return chosen;
}

Parameters parameters(GenerateParameters& generation) {
    return joined({parameters(generation.options), {device_parameter(generation.device)}});
}

GenerationReport generate(const Model& model, const Grid& grid,
                          const GenerateParameters& generation, SlabSink& sink, const Job& job) {
    require_cell_side(grid.cell_side, "the grid");
    job.warn(unusable_gpus(generation.device));
    return arenite::generate(model, grid, generation.resolved(), sink, job);
}

} // namespace arenite::operations
