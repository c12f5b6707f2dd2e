#include "flow/curves/bound_water.h"

#include "base/errors.h"
#include "base/units.h"

#include <cmath>

namespace arenite {

namespace {

[[noreturn]] void refuse_several_sources() {
    throw InputError("Give only one of {}, {} and {}.", Key{"bound_water"}, Key{"total_porosity"},
                     Key{"mercury_file"});
}

BoundWater by_porosity(double total, const ResolvedPores& pores) {
    if (total < pores.porosity - 5e-5 || pores.porosity < (1 - largest_bound_share) * total) {
        throw InputError("The total porosity of {:g} does not fit this rock, whose resolved pores "
                         "make {:.4f}. It must be from 1 to 20 times that.",
                         total, pores.porosity);
    }
    return {std::max(1 - pores.porosity / total, 0.0),
            text("from a total porosity of {:g}", total)};
}

BoundWater by_mercury(const MercuryCurve& curve, const ResolvedPores& pores) {

    const double pressure = 2 * mercury_adhesion / pores.narrowest_throat_m;
    if (pressure > curve.pressure_Pa.back() || pressure < curve.pressure_Pa.front()) {
        throw InputError("The mercury curve runs from {:.4g} to {:.4g} psi, but the narrowest "
                         "resolved throat needs {:.4g} psi.",
                         curve.pressure_Pa.front() / units::psi,
                         curve.pressure_Pa.back() / units::psi, pressure / units::psi);
    }
    // Pores that the scan shows sealed are among those that mercury has not entered by then.
    const double left = interpolate(curve.pressure_Pa, curve.wetting_saturation, pressure);
    const double share = std::max(1 - (1 - left) / (1 - pores.isolated_share), 0.0);
    if (share > largest_bound_share) {
        throw InputError("The mercury curve is of a much tighter rock: it has hardly entered at "
                         "the narrowest throat that the scan resolves.");
    }
    return {share, text("from mercury injection, at the narrowest resolved throat ({:.4g} psi)",
                        pressure / units::psi)};
}

} // namespace

double timur_coates_share(double porosity, double permeability_m2) {
    const double surface_term = 100 * porosity * porosity;
    return std::fmin(surface_term / (surface_term + std::sqrt(permeability_m2 / units::millidarcy)),
                     largest_bound_share);
}

Parameter bound_share_parameter(std::optional<double>& share) {
    return Parameter(&share, "bound_water", "Bound water",
                     "The brine in pores that the scan does not resolve, as a share of all pore "
                     "volume. All saturations then count it.")
        .from(0, largest_bound_share, 0.01);
}

Parameters parameters(BoundWaterSource& source) {
    const auto measured = [&] { return !source.mercury_file.empty(); };
    return joined(
        {{bound_share_parameter(source.share)
              .or_word("timur-coates", "By the Timur-Coates correlation", source.timur_coates)
              .otherwise("In tables only"),
          porosity_parameter(
              &source.total_porosity, "total_porosity", "Plug porosity",
              "The total porosity of a plug of this rock, which gives the bound water"),
          Parameter(
              &source.mercury_file, "mercury_file", "Lab Pc curve",
              "A table of mercury injection, or of another drainage Pc. It gives the bound water, "
              "and the Pc of flow and its tables. Check draws it beside the computed Pc.")
              .spelt("--mercury")
              .read(),
          Parameter(&source.mercury_unit, "mercury_unit", "Its pressure in",
                    "The unit of that table's pressures, in place of the file's.")
              .among(pressure_units)
              .otherwise("As in the file")
              .only_if(measured)},
         only_if(measured, parameters(source.lab_fluids))});
}

void require_valid(const BoundWaterSource& source) {
    require_in_range(source);
    if ((source.share || source.timur_coates) &&
        (source.total_porosity || source.mercury || !source.mercury_file.empty())) {
        refuse_several_sources();
    }
    if (source.mercury) {
        require_valid(*source.mercury);
    }
}

void require_one_source(const BoundWaterSource& source, bool has_microporous_phase) {
    if (source.total_porosity && source.mercury && !has_microporous_phase) {
        refuse_several_sources();
    }
}

BoundWater find_bound_water(const BoundWaterSource& source, const ResolvedPores& pores,
                            bool for_table) {
    if (source.share) {
        return {*source.share, "as given"};
    }
    require_one_source(source, pores.has_microporous_phase);
    if (source.total_porosity) {
        return by_porosity(*source.total_porosity, pores);
    }
    if (pores.has_microporous_phase) {
        return {0, "as the microporous phase holds the unresolved brine"};
    }
    if (source.mercury) {
        return by_mercury(*source.mercury, pores);
    }
    const bool asked = source.timur_coates;
    if (!asked && pores.clay_share > 0) {
        return {pores.clay_share, "the clay volume of the network's files"};
    }
    return asked || for_table
               ? BoundWater{timur_coates_share(pores.porosity, pores.permeability_m2),
                            timur_coates_origin}
               : BoundWater();
}

} // namespace arenite
