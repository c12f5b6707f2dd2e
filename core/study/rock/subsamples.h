#pragma once

#include "base/result.h"

namespace arenite {

/// Porosity and k of centred boxes of growing size.
struct Subsamples : Result {
    std::vector<Shape> shapes;
    std::vector<double> porosity;
    std::vector<double> permeability_m2;
};

void fields(Fields& field, Subsamples& subsamples);
std::string describe(const Subsamples& subsamples);

} // namespace arenite
