#include "flow/fluids.h"

#include "base/units.h"

#include <cmath>

namespace arenite {

namespace {

/// In N/m. There is none unless all three conditions are known.
std::optional<double> co2_brine_tension(const Fluids& fluids) {
    if (!fluids.pressure_Pa || !fluids.temperature_C || !fluids.salinity) {
        return std::nullopt;
    }
    // SPE 114479, in mN/m.
    return (71.69243 * std::pow(in_units(*fluids.pressure_Pa, units::megapascal), -0.432629) +
            0.210558 * std::pow(*fluids.temperature_C, 0.900261) +
            0.075859 * std::pow(in_units(*fluids.salinity, 0.01), 1.457937)) *
           units::millinewton_per_metre;
}

bool has_any_condition(const Fluids& fluids) {
    return fluids.pressure_Pa || fluids.temperature_C || fluids.salinity;
}

} // namespace

double Fluids::tension() const {
    return co2_brine_tension(*this).value_or(given_tension.value_or(0.03));
}

double Fluids::advancing_angle() const {
    return given_advancing_angle.value_or(std::max(50 * units::degree, receding_angle));
}

double Fluids::adhesion() const {
    return tension() * std::cos(receding_angle);
}

Fluids Fluids::resolved() const {
    Fluids all = *this;
    all.given_tension = tension();
    all.given_advancing_angle = advancing_angle();
    return all;
}

Parameters parameters(Fluids& fluids) {
    const auto from_conditions = [&] { return has_any_condition(fluids); };
    return {
        Parameter(&fluids.given_tension, "tension_mN_m", "Tension",
                  "The interfacial tension of CO₂ and brine. It scales Pc. Quasi-static k_r "
                  "depends neither on it nor on viscosity.")
            .in("mN/m", units::millinewton_per_metre)
            .from(0.001, 1000)
            .otherwise("30, or from conditions"),
        Parameter(&fluids.pressure_Pa, "pressure_MPa", "Pressure",
                  text("The reservoir's pressure, which with its temperature and salinity gives "
                       "the tension by {}.",
                       tension_correlation))
            .in("MPa", units::megapascal)
            .from(2, 27),
        Parameter(&fluids.temperature_C, "temperature_C", "Temperature",
                  "The reservoir's temperature, for the correlation that gives the tension.")
            .in("°C")
            .from(20, 125, 5)
            .only_if(from_conditions),
        Parameter(&fluids.salinity, "salinity_wt_pct", "Salinity",
                  "The brine's salt by weight, for the correlation that gives the tension.")
            .in("%", 0.01)
            .from(0, 26)
            .only_if(from_conditions),
        Parameter(&fluids.receding_angle, "receding_deg", "Receding",
                  "The contact angle in drainage, through the brine of a water-wet rock.")
            .in("°", units::degree)
            .from(0, 89, 5),
        Parameter(&fluids.given_advancing_angle, "advancing_deg", "Advancing",
                  "The contact angle in imbibition, which is at least the receding angle.")
            .in("°", units::degree)
            .from(0, 89, 5)
            .otherwise("50, or the receding"),
        Parameter(&fluids.max_pc_Pa, "max_pc_Pa", "Largest Pc",
                  "The capillary pressure at which drainage ends. By default it goes on through "
                  "the narrowest throat, but tables end at 100 kPa, or higher in tight rock.")
            .in("Pa")
            .from(1e-3, 1e10, 1e4)
            .otherwise("By the rock")};
}

void require_valid(const Fluids& fluids) {
    require_in_range(fluids);
    const std::optional<double> computed = co2_brine_tension(fluids);
    if (has_any_condition(fluids) && !computed) {
        throw InputError("The tension needs all three of {}, {} and {}.", Key{"pressure_MPa"},
                         Key{"temperature_C"}, Key{"salinity_wt_pct"});
    }
    if (computed && std::abs(fluids.given_tension.value_or(*computed) / *computed - 1) > 1e-6) {
        throw InputError("Give either {}, or the pressure, temperature and salinity.",
                         Key{"tension_mN_m"});
    }
    if (fluids.advancing_angle() < fluids.receding_angle) {
        throw InputError("{} must be at least {}.", Key{"advancing_deg"}, Key{"receding_deg"});
    }
}

} // namespace arenite
