#pragma once

#include "base/rock.h"
#include "flow/displacement/occupancy.h"

namespace arenite {

struct FlowSettings;

/// What the user says of the microporous phase for one run, over what the rock has.
struct MicroSettings {
    Microporosity phase = {};
    /// For the fluids of the run.
    std::optional<double> entry_pc_Pa = std::nullopt;
    std::optional<double> pore_size_index = std::nullopt;
    /// Within the range of 1 to 2 that core floods of carbonates and sandstones give.
    double land_c = 1.5;
};

Parameters parameters(MicroSettings& settings);

/// The microporous phase as a continuum, with the curves of Brooks and Corey (1964).
struct DarcyRock {
    double porosity = 0;
    double permeability_m2 = 0;
    /// That of a round tube which gas would enter at the same Pc.
    double entry_radius_m = 0;
    double pore_size_index = 0;
    double land_c = 0;

    /// The multiple of the entry pressure at which drainage reaches a gas saturation.
    [[nodiscard]] double entry_multiple(double gas_saturation) const;
    /// The multiple of the entry pressure at which returning brine cuts the last gas off: that of
    /// snap-off in the widest throats.
    [[nodiscard]] static double closing_multiple(const Wetting& wetting);
    /// Once gas has entered. `entry_curvature` is in the unit of the other curvatures.
    [[nodiscard]] Occupancy occupancy(double curvature, double entry_curvature,
                                      const Wetting& wetting) const;
};

void fields(Fields& field, DarcyRock& rock);
/// `adhesion` is the fluids' σ cos θ, in N/m.
std::string describe(const DarcyRock& rock, double adhesion);

/// The values that are typed in, else those that a plug's total porosity and mercury curve give,
/// else the rock's own. Throws InputError if the plug does not fit the rock.
Microporosity known_microporosity(const Rock& rock, const FlowSettings& settings);

/// Throws InputError if the rock has a microporous phase whose porosity or k is not known.
void require_known_microporosity(const Rock& rock, const FlowSettings& settings);

/// A value that is not known is a nominal one, which serves only to compare two rocks.
DarcyRock darcy_rock(const Rock& rock, const FlowSettings& settings);

} // namespace arenite
