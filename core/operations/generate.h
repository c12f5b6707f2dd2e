#pragma once

#include "generator/generate.h"

namespace arenite::operations {

struct GenerateParameters {
    GenerationOptions options = {};
    std::string device = "auto";

    /// On the device that is named.
    [[nodiscard]] GenerationOptions resolved() const;
};

Parameters parameters(GenerateParameters& generation);

/// Generates rock in which every cell has the grid's porosity. Throws InputError.
GenerationReport generate(const Model& model, const Grid& grid,
                          const GenerateParameters& generation, SlabSink& sink,
                          const Job& job = {});

} // namespace arenite::operations
