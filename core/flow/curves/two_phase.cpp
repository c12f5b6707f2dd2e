#include "flow/curves/two_phase.h"

#include "base/fields.h"

#include <cmath>

namespace arenite {

namespace {

/// Above the threshold of percolation in three dimensions, conductance rises with the power 2.0 of
/// the excess, and the spanning cluster's volume with the power 0.418.
constexpr double percolation_power = 2.0 / 0.418;
/// Gas counts as immobile below this k_r, which is about the least that a core flood can measure.
constexpr double critical_krg = 1e-4;
/// Below this k_r a few throats carry a phase, and say more of the sample than of the rock.
constexpr double sampled_kr = 0.05;

/// Puts a row at `sw` between the two around it. The Pc is that of the jump in which it lies.
void insert_row(FlowCurves& drainage, double sw) {
    const Index next =
        std::ranges::lower_bound(drainage.sw, sw, std::greater()) - drainage.sw.begin();
    if (next == 0 || next == std::ssize(drainage.sw) || drainage.sw[next] == sw) {
        return;
    }
    // Corey's form through both rows, with a bound on its power for brine that no longer flows.
    constexpr double steepest = 8;
    const double fall = std::log(drainage.krw[next] / drainage.krw[next - 1]) /
                        std::log(drainage.sw[next] / drainage.sw[next - 1]);
    const double krw =
        drainage.krw[next - 1] * std::pow(sw / drainage.sw[next - 1], std::fmin(fall, steepest));
    const auto insert = [&](std::vector<double>& column, double value) {
        column.insert(column.begin() + next, value);
    };
    insert(drainage.krw, std::max(krw, drainage.krw[next]));
    insert(drainage.krg, drainage.krg[next - 1]);
    insert(drainage.pc_Pa, drainage.pc_Pa[next]);
    insert(drainage.sw, sw);
}

/// A small sample holds no gas path until a large jump in saturation, where an endless rock has a
/// thin one from the start. So below each row, krg falls no faster than percolation has it.
void extend_to_critical_gas(FlowCurves& drainage, double breakthrough, double residual) {
    const FlowCurves computed = drainage;
    const double least_krg = std::min(sampled_kr, computed.krg.back());
    const auto each_anchor = [&](const auto& visit) {
        for (std::size_t row = 0; row < computed.sw.size(); ++row) {
            if (computed.krg[row] >= least_krg) {
                visit(1 - computed.sw[row], computed.krg[row]);
            }
        }
    };
    // Gas that has once flowed cannot be immobile above the saturation at which it is trapped.
    double critical = residual;
    each_anchor([&](double sg, double krg) {
        critical = std::min(
            critical, sg * std::pow(std::min(critical_krg / krg, 0.01), 1 / percolation_power));
    });
    constexpr double spacing = 0.04;
    for (int row = 0; critical + row * spacing < breakthrough - (row > 0 ? spacing / 2 : 0);
         ++row) {
        insert_row(drainage, 1 - critical - row * spacing);
    }
    insert_row(drainage, 1 - critical);
    for (std::size_t row = 0; row < drainage.sw.size(); ++row) {
        double& krg = drainage.krg[row];
        each_anchor([&](double sg, double anchor) {
            krg = std::max(krg, anchor * std::pow(std::min((1 - drainage.sw[row]) / sg, 1.0),
                                                  percolation_power));
        });
        krg =
            drainage.sw[row] < 1 - critical ? std::max(krg, std::min(critical_krg, least_krg)) : 0;
    }
}

/// Brine stays joined through corners that are finer than a voxel, and neither method sees those.
/// So where its k_r is small, it falls no faster than Corey's (1954) fourth power.
void keep_brine_flowing(TwoPhaseFlow& flow) {
    const FlowCurves& drainage = flow.drainage;
    const Index low =
        std::ranges::lower_bound(drainage.krw, sampled_kr, std::greater()) - drainage.krw.begin();
    if (low == std::ssize(drainage.krw)) {
        return;
    }
    const double driest = drainage.sw.back();
    const double anchor =
        std::lerp(drainage.sw[low], drainage.sw[low - 1],
                  (sampled_kr - drainage.krw[low]) / (drainage.krw[low - 1] - drainage.krw[low]));
    for (FlowCurves* curves : {&flow.drainage, &flow.imbibition}) {
        for (std::size_t row = 0; row < curves->sw.size() && anchor > driest; ++row) {
            const double least =
                sampled_kr *
                std::pow(std::min((curves->sw[row] - driest) / (anchor - driest), 1.0), 4);
            curves->krw[row] = std::max(curves->krw[row], std::min(least, 1 - curves->krg[row]));
        }
    }
}

/// Gas that goes on leaving the rock is still flowing, though no path of it crosses the box.
void flow_until_residual(FlowCurves& imbibition) {
    const double end = imbibition.sw.back();
    for (std::size_t row = 1; row < imbibition.sw.size(); ++row) {
        if (const double left = end - imbibition.sw[row]; left <= 0) {
            imbibition.krg[row] = 0;
        } else if (imbibition.krg[row] == 0) {
            imbibition.krg[row] = imbibition.krg[row - 1] * left / (end - imbibition.sw[row - 1]);
        }
    }
}

/// Carlson's (1981) model moves the imbibition curve along Sg to where drainage has ended, so that
/// curve alone decides how much gas a simulator traps. This moves it, where it must, until the
/// model gives the trapping curve.
void honour_trapping(FlowCurves& imbibition, const FlowCurves& drainage,
                     const TrappingCurve& trapping) {
    constexpr double slack = 0.005;
    std::vector<double> mobile;
    mobile.reserve(drainage.sw.size());
    for (const double sw : drainage.sw) {
        mobile.push_back(std::max(1 - sw - interpolate(trapping.initial, trapping.residual, 1 - sw),
                                  mobile.empty() ? 0 : mobile.back()));
    }
    // The gas from the least saturations is decided just above the residual.
    const FlowCurves computed = imbibition;
    const double end = computed.sw.back();
    for (const double above : {0.01, 0.025, 0.05, 0.08}) {
        const Index next =
            std::ranges::upper_bound(imbibition.sw, end - above) - imbibition.sw.begin();
        for (const auto column : flow_columns) {
            if (next > 0) {
                (imbibition.*column)
                    .insert((imbibition.*column).begin() + next,
                            interpolate(computed.sw, computed.*column, end - above));
            }
        }
    }
    for (std::size_t row = 1; row < imbibition.sw.size() && imbibition.sw[row] < end; ++row) {
        const auto krg_at = [&](double shift) {
            return interpolate(mobile, drainage.krg, end - imbibition.sw[row] + shift);
        };
        imbibition.krg[row] = std::min(std::max(imbibition.krg[row], krg_at(-slack)),
                                       std::max(krg_at(slack), critical_krg));
    }
}

/// Simulators draw scanning curves between the two, and fail if they cross.
void keep_under_drainage(FlowCurves& imbibition, const FlowCurves& drainage) {
    for (std::size_t row = 0; row < imbibition.sw.size(); ++row) {
        for (const auto column : {&FlowCurves::krg, &FlowCurves::pc_Pa}) {
            double& value = (imbibition.*column)[row];
            if (imbibition.sw[row] > drainage.sw.back()) {
                value = std::min(value, drainage_value(drainage, column, imbibition.sw[row]));
            }
            value = row > 0 ? std::min(value, (imbibition.*column)[row - 1]) : value;
        }
    }
}

/// Gas below the critical saturation never moves. A small sample can trap more after part of its
/// drainage than after all of it, by the chance of a few pores; no simulator can.
void bound_trapping(TrappingCurve& trapping, double critical) {
    std::vector<double>& residual = trapping.residual;
    for (std::size_t point = residual.size() - 1; point > 0; --point) {
        residual[point - 1] = std::min(residual[point - 1], residual[point]);
    }
    if (critical > 0 && critical < trapping.initial[1] && critical <= residual[1]) {
        trapping.initial.insert(trapping.initial.begin() + 1, critical);
        residual.insert(residual.begin() + 1, critical);
    }
}

double last_without_gas_flow(const FlowCurves& curves) {
    double last = 0;
    for (std::size_t row = 0; row < curves.sw.size(); ++row) {
        last = std::max(last, curves.krg[row] > 0 ? 0 : 1 - curves.sw[row]);
    }
    return last;
}

} // namespace

void complete_curves(TwoPhaseFlow& flow, const FlowSettings& settings) {
    const std::vector<double>& krg = flow.drainage.krg;
    if (const auto flows = std::ranges::find_if(krg, [](double each) { return each > 0; });
        flows != krg.end()) {
        const double breakthrough = 1 - flow.drainage.sw[flows - krg.begin()];
        flow.breakthrough_sg = breakthrough * (1 - flow.bound_water.share);
        if (settings.for_table || settings.box.flood() == Flood::in_bulk) {
            extend_to_critical_gas(flow.drainage, breakthrough, flow.trapping.residual.back());
            keep_brine_flowing(flow);
            bound_trapping(flow.trapping, last_without_gas_flow(flow.drainage));
            flow_until_residual(flow.imbibition);
            if (settings.for_table) {
                honour_trapping(flow.imbibition, flow.drainage, flow.trapping);
            }
            keep_under_drainage(flow.imbibition, flow.drainage);
        }
    }
    for (FlowCurves* curves : {&flow.drainage, &flow.imbibition}) {
        for (double& sw : curves->sw) {
            sw = flow.bound_water.total_sw(sw);
        }
    }
    for (std::vector<double>* column : {&flow.trapping.initial, &flow.trapping.residual}) {
        for (double& sg : *column) {
            sg *= 1 - flow.bound_water.share;
        }
    }
}

std::optional<double> EndPoints::land_c() const {
    return residual > 0 ? std::optional(1 / residual - 1 / largest) : std::nullopt;
}

void fields(Fields& field, EndPoints& points) {
    field("critical_sg", points.critical);
    field("largest_sg", points.largest);
    field("residual_sg", points.residual);
    field.derived("land_c", points.land_c());
}

void fields(Fields& field, TrappingCurve& curve) {
    field("initial_sg", curve.initial);
    field("residual_sg", curve.residual);
}

EndPoints end_points(const FlowCurves& drainage, const FlowCurves& imbibition) {
    return {last_without_gas_flow(drainage), 1 - std::ranges::min(drainage.sw),
            1 - std::ranges::max(imbibition.sw)};
}

} // namespace arenite
