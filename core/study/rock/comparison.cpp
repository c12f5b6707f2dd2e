#include "study/rock/comparison.h"

#include "base/fields.h"
#include "base/units.h"
#include "study/rock/envelope.h"
#include "study/rock/misfits.h"

#include <numeric>

namespace arenite {

std::vector<double> even_steps(double end, int steps) {
    std::vector<double> places(steps + 1);
    std::ranges::generate(places, [=, step = 0]() mutable { return end * step++ / steps; });
    return places;
}

std::vector<double> ComparedRock::volume_below(SizeDistribution ComparedRock::* sizes,
                                               const std::vector<double>& radii_um) const {
    const SizeDistribution& bins = this->*sizes;
    std::vector<double> edges{0};
    std::vector<double> shares{0};
    for (std::size_t bin = 0; bin < std::min(bins.radius_m.size(), bins.volume_share.size());
         ++bin) {
        edges.push_back(to_micrometres(bins.radius_m[bin] + bins.radius_m.front()));
        shares.push_back(shares.back() + bins.volume_share[bin]);
    }
    std::vector<double> values(edges.size() > 1 ? radii_um.size() : 0);
    for (std::size_t place = 0; place < values.size(); ++place) {
        values[place] = interpolate(edges, shares, radii_um[place]);
    }
    return values;
}

ComparedRock compared(const RockCheck& check) {
    return {check.summary,       check.pore_sizes, check.throat_sizes,    check.formation_factor,
            check.cell_porosity, check.trapping,   check.porosity_profile};
}

void Comparison::add_laboratory(const FlowParameters& used) {
    if (const auto& mercury = used.settings.bound_water.mercury) {
        lab_pc.emplace(*mercury, used.settings.fluids.adhesion());
    }
    lab_kr = used.lab_kr;
}

std::vector<double> Comparison::radii_um() const {
    double largest = 1;
    const auto take = [&](const ComparedRock& rock) {
        for (const double radius : rock.pore_sizes.radius_m) {
            largest = std::max(largest, to_micrometres(radius));
        }
    };
    std::ranges::for_each(generated, take);
    if (real) {
        take(*real);
    }
    return even_steps(largest, 60);
}

Misfits Comparison::misfits(Process process) const {
    Misfits found;
    if (!generated.empty()) {
        found.cell_porosity =
            mean_difference({wanted_porosity.values().begin(), wanted_porosity.values().end()},
                            generated.front().cell_porosity);
    }
    if (generated.empty() || !real || !why_unscored.empty()) {
        return found;
    }
    const ComparedRock& reference = *real;
    const auto mean = [&](const auto& misfit) {
        return std::transform_reduce(generated.begin(), generated.end(), 0.0, std::plus(), misfit) /
               static_cast<double>(generated.size());
    };
    using Made = const ComparedRock&;
    const FlowCurves& curves = reference.curves(process);
    const std::vector<double> radii = radii_um();
    found.s2 = mean([&](Made rock) { return s2_misfit(rock.summary, reference.summary); });
    found.kr = curves.sw.empty()
                   ? gap
                   : mean([&](Made rock) { return kr_misfit(rock.curves(process), curves); });
    found.pc_Pa = mean([&](Made rock) { return pc_misfit_pascals(rock.curves(process), curves); });
    found.sizes = mean([&](Made rock) {
        const auto of = [&](SizeDistribution ComparedRock::* sizes) {
            return mean_difference(rock.volume_below(sizes, radii),
                                   reference.volume_below(sizes, radii));
        };
        return (of(&ComparedRock::pore_sizes) + of(&ComparedRock::throat_sizes)) / 2;
    });
    found.permeability = mean([](Made rock) { return rock.summary.permeability_m2; }) /
                             reference.summary.permeability_m2 -
                         1;
    return found;
}

std::vector<double> headline_values(const ComparedRock& rock) {
    const RockSummary& summary = rock.summary;
    const EndPoints points = summary.drainage.sw.empty() || summary.imbibition.sw.empty()
                                 ? EndPoints{gap, gap, gap}
                                 : end_points(summary.drainage, summary.imbibition);
    return {summary.porosity,
            summary.specific_surface_per_m / 1e3,
            summary.euler_per_m3 / 1e9,
            summary.permeability_m2 / units::millidarcy,
            rock.formation_factor.value_or(gap),
            points.critical,
            points.residual,
            points.land_c().value_or(gap)};
}

std::vector<std::vector<std::string>> headline_rows(const Comparison& rocks) {
    std::vector<std::vector<double>> all(rocks.generated.size());
    std::ranges::transform(rocks.generated, all.begin(), headline_values);
    const std::vector<double> unknown(headline_titles.size(), gap);
    const std::vector<double> real = rocks.real ? headline_values(*rocks.real) : unknown;
    const std::vector<double> made = all.empty() ? unknown : envelope_of(all).mean;
    std::vector<std::vector<std::string>> rows{
        {rocks.real_name}, {text("{} ({})", "Generated", all.size())}, {"Difference"}};
    for (std::size_t column = 0; column < unknown.size(); ++column) {
        const double percent = 100 * (made[column] - real[column]) / std::abs(real[column]);
        rows[0].push_back(number_for_reading(real[column]));
        rows[1].push_back(number_for_reading(made[column]));
        rows[2].push_back(std::isfinite(percent) && std::abs(real[column]) > 1e-12 &&
                                  rocks.why_unscored.empty()
                              ? text("{:+.1f}%", percent)
                              : number_for_reading(gap));
    }
    return rows;
}

void fields(Fields& field, Misfits& misfits) {
    field("s2", misfits.s2);
    field("kr", misfits.kr);
    field("pc_Pa", misfits.pc_Pa);
    field("sizes", misfits.sizes);
    field("k_share", misfits.permeability);
}

std::string describe(const Misfits& misfits) {
    return text("Against the reference: k {:+.1f}%, and misfits of {:.2g} in S2, {:.2g} in sizes, "
                "{:.2g} in drainage k_r and {:.3g} Pa in Pc",
                100 * misfits.permeability, misfits.s2, misfits.sizes, misfits.kr, misfits.pc_Pa);
}

} // namespace arenite
