#include "support/small_model.h"

#include "support/rocks.h"

namespace arenite::testing {

std::vector<NamedRock> small_scans() {
    return {{"spheres", Rock(sphere_pack({64, 64, 192}, 12, 0.3, 1), 2e-6)}};
}

TrainingOptions small_training(Index steps) {
    return {.architecture = CompactSizes{.codes = 64,
                                         .code_dimensions = 4,
                                         .fine_channels = 16,
                                         .coarse_channels = 16,
                                         .embedding_channels = 16,
                                         .width = 16,
                                         .layers = 2,
                                         .heads = 2},
            .steps = steps};
}

} // namespace arenite::testing
