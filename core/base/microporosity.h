#pragma once

#include "base/parameters.h"

namespace arenite {

class Fields;

/// What is known of a rock's microporous phase, whose pores are finer than a voxel.
struct Microporosity {
    /// Of the phase itself, not of the rock.
    std::optional<double> porosity = std::nullopt;
    std::optional<double> permeability_m2 = std::nullopt;

    /// With the values of `other` where this has none.
    [[nodiscard]] Microporosity or_else(const Microporosity& other) const {
        return {porosity ? porosity : other.porosity,
                permeability_m2 ? permeability_m2 : other.permeability_m2};
    }
    bool operator==(const Microporosity&) const = default;
};

Parameters parameters(Microporosity& micro);
/// Writes only the values that it has. Throws InputError on reading one that is out of range.
void fields(Fields& field, Microporosity& micro);

} // namespace arenite
