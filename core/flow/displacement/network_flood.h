#pragma once

#include "flow/displacement/imbibition.h"

namespace arenite {

/// The displacements of a network for the user's settings, which are in pascals.
class NetworkFlood {
public:
    /// The medium must percolate, and outlive this.
    NetworkFlood(const Medium& medium, const FlowSettings& settings, double permeability_m2);

    [[nodiscard]] double pascals_per_curvature() const { return pascals_; }
    [[nodiscard]] double entry_pc() const { return entry_pc_Pa_; }
    [[nodiscard]] const NetworkBox& box() const { return box_; }
    [[nodiscard]] const Drainage& drainage() const { return drainage_; }
    /// This must outlive the result.
    [[nodiscard]] Imbibition imbibe(State drained) const {
        return {drainage_, drained, box_, advancing_angle_, permeability_};
    }

private:
    double pascals_;
    double entry_pc_Pa_;
    double advancing_angle_;
    double permeability_;
    NetworkBox box_;
    Drainage drainage_;
};

/// What bound water is measured against. The medium must percolate.
ResolvedPores resolved_pores(const Medium& medium, double permeability_m2);

} // namespace arenite
