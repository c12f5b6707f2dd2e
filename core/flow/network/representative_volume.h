#pragma once

#include "base/job.h"
#include "base/rock.h"

namespace arenite {

struct SubsampleResult {
    Shape shape;
    double porosity = 0;
    double permeability_m2 = 0;
};

/// Boxes about the rock's centre, from an eighth of its sides to all of them. Where the values
/// level off, a sample is representative.
std::vector<SubsampleResult> representative_volume(const Rock& rock, Axis axis,
                                                   const Job& job = {});

} // namespace arenite
