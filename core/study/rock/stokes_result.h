#pragma once

#include "flow/voxels/stokes.h"
#include "study/rock/flow_result.h"

namespace arenite {

struct StokesResult : Result {
    Axis axis = Axis::z;
    StokesFlow flow;
    std::optional<Resolution> resolution;
};

void fields(Fields& field, StokesResult& stokes);
std::string describe(const StokesResult& stokes);

} // namespace arenite
