#include "flow/curves/lab_curves.h"

#include "base/units.h"
#include "base/well_log.h"

#include <utility>

namespace arenite {

Parameters parameters(LabFluids& fluids) {
    return {Parameter(Parameter::Enumerated(fluids.pair), "lab_fluids", "Its fluids",
                      "The fluids of that test, whose σ cos θ is 372, 72 or 42 mN/m.")
                .among({{"mercury", "Mercury and air"},
                        {"air-brine", "Air and brine"},
                        {"oil-brine", "Oil and brine"}}),
            Parameter(&fluids.adhesion, "lab_tension_mN_m", "Their σ cos θ",
                      "The tension of the test's fluids times the cosine of their contact angle, "
                      "in place of that.")
                .in("mN/m", units::millinewton_per_metre)
                .from(0.001, 1000)
                .otherwise("Of those fluids")};
}

Parameter lab_process_parameter(Process& process) {
    return Parameter(Parameter::Enumerated(process), "lab_process", "Measured in",
                     "The displacement of the measured k_r, unless a column of the table names it.")
        .among({{"drainage", "Drainage"}, {"imbibition", "Imbibition"}});
}

MercuryCurve as_mercury(MercuryCurve measured, const LabFluids& fluids) {
    // The customary laboratory values: 72 mN/m at 0° for air, and 48 mN/m at 30° for oil.
    constexpr std::array usual{mercury_adhesion, 0.072, 0.048 * std::numbers::sqrt3 / 2};
    const double factor = mercury_adhesion /
                          fluids.adhesion.value_or(usual.at(static_cast<std::size_t>(fluids.pair)));
    for (double& pressure : measured.pressure_Pa) {
        pressure *= factor;
    }
    return measured;
}

void require_valid(const MercuryCurve& curve) {
    if (curve.pressure_Pa.size() < 2 ||
        curve.pressure_Pa.size() != curve.wetting_saturation.size() ||
        !std::ranges::is_sorted(curve.pressure_Pa) || curve.pressure_Pa.back() <= 0) {
        throw InputError(
            "A measured Pc curve needs at least two rows of rising pressure and saturation.");
    }
}

LabPc::LabPc(const MercuryCurve& curve, double adhesion) {
    // Noise may turn a saturation back. Of the rows at the first one, the last is the entry.
    for (std::size_t row = 0; row < curve.pressure_Pa.size(); ++row) {
        const double pc = curve.pressure_Pa[row] * adhesion / mercury_adhesion;
        if (sw.empty() || curve.wetting_saturation[row] < sw.back()) {
            sw.push_back(curve.wetting_saturation[row]);
            pc_Pa.push_back(pc);
        } else if (sw.size() == 1) {
            pc_Pa.back() = pc;
        }
    }
    std::ranges::reverse(sw);
    std::ranges::reverse(pc_Pa);
}

double LabPc::at(double saturation) const {
    return interpolate(sw, pc_Pa, saturation);
}

double LabPc::misfit(const FlowCurves& drainage) const {
    double largest = gap;
    for (int step = 2; step <= 18 && !drainage.sw.empty(); ++step) {
        if (const double saturation = 0.05 * step;
            saturation >= std::max(sw.front(), drainage.sw.back()) && saturation <= sw.back() &&
            at(saturation) > 0) {
            largest = std::fmax(
                largest,
                std::abs(drainage_value(drainage, &FlowCurves::pc_Pa, saturation) / at(saturation) -
                         1));
        }
    }
    return largest;
}

void LabPc::tie(FlowCurves& drainage, FlowCurves& imbibition) const {
    for (std::size_t row = 0; row < imbibition.sw.size(); ++row) {
        const double own = drainage_value(drainage, &FlowCurves::pc_Pa, imbibition.sw[row]);
        double& pc = imbibition.pc_Pa[row];
        pc = own > 0 ? std::min(pc / own, 1.0) * at(imbibition.sw[row]) : 0;
        pc = row > 0 ? std::min(pc, imbibition.pc_Pa[row - 1]) : pc;
    }
    // The measured curve bends between the computed rows, so it brings rows of its own.
    const FlowCurves computed = std::exchange(drainage, {});
    std::vector<double> rows = computed.sw;
    for (const double saturation : sw) {
        if (!computed.sw.empty() && saturation > computed.sw.back() && saturation < 0.95 &&
            drainage_value(computed, &FlowCurves::krg, saturation + 0.02) > 0) {
            rows.push_back(saturation);
        }
    }
    std::ranges::sort(rows, std::greater());
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    for (const double saturation : rows) {
        const bool first = drainage.sw.empty();
        drainage.sw.push_back(saturation);
        drainage.pc_Pa.push_back(first ? std::min(computed.pc_Pa.front(), at(saturation))
                                       : at(saturation));
        for (const auto column : {&FlowCurves::krw, &FlowCurves::krg}) {
            (drainage.*column).push_back(drainage_value(computed, column, saturation));
        }
    }
}

double kr_misfit(const FlowCurves& curves, const std::vector<KrPoint>& points, Process process) {
    const FlowCurves rows = by_falling_sw(curves);
    double sum = 0;
    double counted = 0;
    for (const KrPoint& point : points) {
        if (point.process == process && !rows.sw.empty()) {
            sum += std::abs(point.kr -
                            drainage_value(rows,
                                           point.non_wetting ? &FlowCurves::krg : &FlowCurves::krw,
                                           std::min(point.sw, rows.sw.front())));
            ++counted;
        }
    }
    return counted > 0 ? sum / counted : gap;
}

} // namespace arenite
