#pragma once

#include "base/job.h"
#include "base/parameters.h"
#include "generator/model.h"
#include "study/validation/validation_result.h"

namespace arenite::operations {

struct ValidateParameters {
    Index realisations = 6;
    Axis axis = Axis::z;
    std::string device = "auto";
    Index rock_type = 0;
};

Parameters parameters(ValidateParameters& validation);

/// Generates rock from the scan's whole cells, and compares it with the scan. If a folder is named,
/// report.html and validation.json go there. Throws InputError if the scan has no whole cell, lacks
/// pore or solid, or differs from the model in voxel size.
Validation validate(const Model& model, const NamedRock& scan,
                    const ValidateParameters& options = {}, const Path& folder = {},
                    const Job& job = {});

} // namespace arenite::operations
