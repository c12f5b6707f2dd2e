#pragma once

#include "base/job.h"
#include "generator/model.h"
#include "operations/import_grid.h"
#include "well/porosity_field.h"

namespace arenite::operations {

struct GridParameters {
    Shape cells{4, 4, 4};
    bool uniform = false;
    FieldOptions field = {};
    /// z, y, x and porosity, for each cell that is locked at a value.
    std::vector<double> fixed = {};
};

Parameters parameters(GridParameters& grid);

/// `means` holds the mean porosity of the whole grid, or of each layer along z. Only a uniform grid
/// does without the model, which may then be null. Throws InputError.
GridResult make_grid(const Model* model, const std::vector<double>& means,
                     const GridParameters& wanted, const Job& job = {});

inline Parameter mean_porosity_parameter(double& mean) {
    return porosity_parameter(&mean, "porosity", "Mean", "The mean porosity of a new grid");
}

/// Throws InputError if there is none.
const Model& require_model(const Model* model);

} // namespace arenite::operations
