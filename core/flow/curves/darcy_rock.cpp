#include "flow/curves/darcy_rock.h"

#include "base/fields.h"
#include "base/grid.h"
#include "base/units.h"
#include "flow/flow_settings.h"

#include <cmath>

namespace arenite {

namespace {

/// Brooks and Corey's value for a common rock.
constexpr double usual_pore_size_index = 2;

/// k / (φ r²), for r at entry: Kozeny-Carman's relation, integrated over their Pc curve.
double permeability_factor(double pore_size_index) {
    return pore_size_index / (pore_size_index + 2) / 20;
}

std::optional<double> known_porosity(const Rock& rock, const FlowSettings& settings) {
    const std::optional<double> total = settings.bound_water.total_porosity;
    if (settings.micro.phase.porosity || !total) {
        return settings.micro.phase.or_else(rock.micro()).porosity;
    }
    const double pores = porosity(rock.pores());
    const double share = microporous_share(rock);
    const double found = (*total - pores) / share;
    if (found < 0.01 || found > 0.99) {
        throw InputError("The total porosity of {:g} does not fit this rock, of which {:.4f} is "
                         "resolved pore and {:.4f} is microporous.",
                         *total, pores, share);
    }
    return found;
}

struct EntryCurve {
    double radius_m;
    double pore_size_index;
};

/// Mercury takes the resolved pores first, so the rest of its curve is the microporous phase's.
/// That is a line in the logarithms, which is fitted from 10% to 90% of the phase's saturation.
std::optional<EntryCurve> fit_to_mercury(const Rock& rock, const FlowSettings& settings) {
    const std::optional<double> own = known_porosity(rock, settings);
    if (!settings.bound_water.mercury || !own) {
        return std::nullopt;
    }
    const double unresolved = *own * microporous_share(rock);
    const double share = unresolved / (unresolved + porosity(rock.pores()));
    const LabPc lab(*settings.bound_water.mercury, 1);
    std::vector<std::pair<double, double>> points;
    for (int tenths = 1; tenths <= 9; ++tenths) {
        if (const double sw = share * tenths / 10; sw >= lab.sw.front() && sw <= lab.sw.back()) {
            points.emplace_back(std::log(tenths / 10.0), std::log(lab.at(sw)));
        }
    }
    const auto size = static_cast<double>(points.size());
    double mean_sw = 0;
    double mean_pc = 0;
    for (const auto [sw, pc] : points) {
        mean_sw += sw / size;
        mean_pc += pc / size;
    }
    double covariance = 0;
    double variance = 0;
    for (const auto [sw, pc] : points) {
        covariance += (sw - mean_sw) * (pc - mean_pc);
        variance += (sw - mean_sw) * (sw - mean_sw);
    }
    if (points.size() < 3 || !(covariance < 0)) {
        throw InputError("The mercury curve hardly enters the microporous phase, which holds the "
                         "last {:.2f} of the pore volume.",
                         share);
    }
    const double index = std::clamp(-variance / covariance, 0.1, 20.0);
    return EntryCurve{2 / std::exp(mean_pc + mean_sw / index), index};
}

} // namespace

Parameters parameters(MicroSettings& settings) {
    return joined({parameters(settings.phase),
                   {Parameter(&settings.entry_pc_Pa, "micro_entry_pc_Pa", "Its entry Pc",
                              "The Pc at which gas enters the microporous phase.")
                        .in("Pa")
                        .from(1, 1e9, 1000)
                        .otherwise("From its k, or mercury"),
                    Parameter(&settings.pore_size_index, "micro_lambda", "Its λ",
                              "The pore size index of the microporous phase's Brooks-Corey curves.")
                        .from(0.1, 20, 0.1)
                        .otherwise("2, or from mercury"),
                    Parameter(&settings.land_c, "micro_land_c", "Its Land C",
                              "Land's trapping constant within the microporous phase.")
                        .from(0, 100, 0.1)}});
}

double DarcyRock::entry_multiple(double gas_saturation) const {
    return std::pow(1 - gas_saturation, -1 / pore_size_index);
}

double DarcyRock::closing_multiple(const Wetting& wetting) {
    return std::cos(wetting.advancing_angle) / (2 * std::cos(wetting.receding_angle));
}

Occupancy DarcyRock::occupancy(double curvature, double entry_curvature,
                               const Wetting& wetting) const {
    const auto drained_to = [&](double reached) {
        // At the entry pressure itself, rounding must not let gas flow.
        return reached > 1.000001 * entry_curvature
                   ? 1 - std::pow(entry_curvature / reached, pore_size_index)
                   : 0;
    };
    double flowing = drained_to(curvature);
    double gas = flowing;
    if (curvature < wetting.drained_curvature) {
        // Killough's (1976) scanning curve, down to Land's (1968) residual.
        const double initial = drained_to(wetting.drained_curvature);
        const double trapped_share = 1 / (1 + land_c * initial);
        flowing = std::min(drained_to(curvature / closing_multiple(wetting)), initial);
        gas = std::lerp(flowing, initial, trapped_share);
    }
    return {gas, std::pow(1 - gas, 3 + 2 / pore_size_index),
            flowing * flowing * (1 - std::pow(1 - flowing, 1 + 2 / pore_size_index))};
}

void fields(Fields& field, DarcyRock& rock) {
    field("porosity", rock.porosity);
    field("k_mD", rock.permeability_m2, units::millidarcy);
    field("entry_radius_um", rock.entry_radius_m, units::micrometre);
    field("lambda", rock.pore_size_index);
    field("land_c", rock.land_c);
}

std::string describe(const DarcyRock& rock, double adhesion) {
    return text(
        "Microporous phase     porosity {:.3g}, k {:.4g} mD, entry Pc {:.4g} Pa, lambda {:.3g}",
        rock.porosity, rock.permeability_m2 / units::millidarcy, 2 * adhesion / rock.entry_radius_m,
        rock.pore_size_index);
}

Microporosity known_microporosity(const Rock& rock, const FlowSettings& settings) {
    if (rock.has_two_phases()) {
        return {};
    }
    Microporosity known{known_porosity(rock, settings), settings.micro.phase.permeability_m2};
    if (const auto curve = fit_to_mercury(rock, settings); curve && !known.permeability_m2) {
        known.permeability_m2 = permeability_factor(curve->pore_size_index) *
                                known.porosity.value_or(0) * curve->radius_m * curve->radius_m;
    }
    return known.or_else(rock.micro());
}

void require_known_microporosity(const Rock& rock, const FlowSettings& settings) {
    require_one_source(settings.bound_water, !rock.has_two_phases());
    const Microporosity known = known_microporosity(rock, settings);
    if (!rock.has_two_phases() && !known.porosity) {
        throw InputError("Flow needs the porosity of the microporous phase. Give it with {}, or a "
                         "plug's with {}.",
                         Key{"micro_porosity"}, Key{"total_porosity"});
    }
    if (!rock.has_two_phases() && !known.permeability_m2) {
        throw InputError("Flow needs the permeability of the microporous phase. Give it with {}, "
                         "or a plug's mercury curve with {}.",
                         Key{"micro_k_mD"}, Key{"mercury_file"});
    }
}

DarcyRock darcy_rock(const Rock& rock, const FlowSettings& settings) {
    // A phase of no permeability is solid to flow, and this keeps its equations regular.
    constexpr double least_permeability_m2 = 1e-26;
    const Microporosity known = known_microporosity(rock, settings);
    const std::optional<EntryCurve> curve = fit_to_mercury(rock, settings);
    DarcyRock darcy{.porosity = known.porosity.value_or(0.5),
                    .pore_size_index = settings.micro.pore_size_index.value_or(
                        curve ? curve->pore_size_index : usual_pore_size_index),
                    .land_c = settings.micro.land_c};
    const double factor = permeability_factor(darcy.pore_size_index) * darcy.porosity;
    // The widest throat that a scan does not resolve is about half a voxel across.
    darcy.permeability_m2 =
        std::max(known.permeability_m2.value_or(factor * std::pow(rock.voxel_m() / 4, 2)),
                 least_permeability_m2);
    darcy.entry_radius_m = settings.micro.entry_pc_Pa
                               ? 2 * settings.fluids.adhesion() / *settings.micro.entry_pc_Pa
                           : curve ? curve->radius_m
                                   : std::sqrt(darcy.permeability_m2 / factor);
    return darcy;
}

} // namespace arenite
