#pragma once

#include "flow/curves/lab_curves.h"

#include <string>

namespace arenite {

/// More would leave a table too little room for gas.
inline constexpr double largest_bound_share = 0.95;

/// √k = 100 φ² (1 − Swi) / Swi, with k in mD. Unlike Timur's own relation, it keeps Swi under 1 in
/// tight rock.
double timur_coates_share(double porosity, double permeability_m2);
inline constexpr const char* timur_coates_origin =
    "estimated by the Timur-Coates correlation (Coates and Denoo 1981)";

/// What is known of the brine in pores that the scan does not resolve. It counts in Sw, and never
/// moves. With nothing known, only tables count it.
struct BoundWaterSource {
    /// As a share of all pore volume.
    std::optional<double> share = std::nullopt;
    bool timur_coates = false;
    /// That of a plug of the same rock, by helium.
    std::optional<double> total_porosity = std::nullopt;
    Path mercury_file = {};
    std::string mercury_unit = {};
    LabFluids lab_fluids = {};
    /// What that file holds, once it has been read, with mercury's pressures.
    std::optional<MercuryCurve> mercury = std::nullopt;
};

Parameters parameters(BoundWaterSource& source);
Parameter bound_share_parameter(std::optional<double>& share);

/// Throws InputError for a value outside its range, and for more than one source.
void require_valid(const BoundWaterSource& source);

/// Throws InputError for a total porosity beside a mercury curve. Only a microporous phase takes
/// both: one for its porosity, and one for its Pc.
void require_one_source(const BoundWaterSource& source, bool has_microporous_phase);

/// The pore space that flow was computed in.
struct ResolvedPores {
    double porosity = 0;
    double permeability_m2 = 0;
    double narrowest_throat_m = 0;
    /// The share of the pores that gas cannot reach at all.
    double isolated_share = 0;
    /// A network file's own water in clay, as a share of all pore volume.
    double clay_share = 0;
    /// If so, its pores are among those above, and take the place of an estimate.
    bool has_microporous_phase = false;
};

struct BoundWater {
    double share = 0;
    /// A phrase that says where the share comes from.
    std::string origin = "not counted";

    /// From the Sw of the resolved pores to that of all.
    [[nodiscard]] double total_sw(double resolved_sw) const {
        return resolved_sw + share * (1 - resolved_sw);
    }
};

/// Throws InputError if a measurement does not fit the rock.
BoundWater find_bound_water(const BoundWaterSource& source, const ResolvedPores& pores,
                            bool for_table);

} // namespace arenite
