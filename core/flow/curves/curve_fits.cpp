#include "flow/curves/curve_fits.h"

#include "base/fields.h"

#include <cmath>

namespace arenite {

namespace {

/// Tries all steps of −1, 0 or +1 in the logarithms of up to three values, with ever smaller steps.
template <typename Misfit>
double minimise(const std::vector<double*>& values, const Misfit& misfit) {
    const Shape choices{3, values.size() > 1 ? 3 : 1, values.size() > 2 ? 3 : 1};
    double least = misfit();
    double step = 0.5;
    for (int round = 0; round < 2000 && step > 1e-5; ++round) {
        const double before = least;
        for_each_point(choices, [&](Point choice) {
            std::array<double, 3> kept{};
            for (std::size_t at = 0; at < values.size(); ++at) {
                kept.at(at) = *values[at];
                const auto direction = static_cast<double>(choice[all_axes.at(at)] - 1);
                *values[at] = std::clamp(*values[at] * std::exp(step * direction), 1e-2, 1e3);
            }
            const double found = misfit();
            for (std::size_t at = 0; found >= least && at < values.size(); ++at) {
                *values[at] = kept.at(at);
            }
            least = std::min(least, found);
        });
        step /= least < before ? 1 : 2;
    }
    return least;
}

PhaseFit fit_phase(const std::vector<double>& saturations, const std::vector<double>& kr) {
    PhaseFit fit{.end = std::ranges::max(kr)};
    const auto misfit = [&](double (PhaseFit::*model)(double) const) {
        double squares = 0;
        for (std::size_t row = 0; row < kr.size(); ++row) {
            squares += std::pow((fit.*model)(saturations[row]) - kr[row], 2);
        }
        return std::sqrt(squares / static_cast<double>(kr.size()));
    };
    fit.corey_misfit = minimise({&fit.corey}, [&] { return misfit(&PhaseFit::corey_at); });
    fit.let_misfit = minimise({&fit.l, &fit.e, &fit.t}, [&] { return misfit(&PhaseFit::let_at); });
    return fit;
}

} // namespace

double PhaseFit::corey_at(double saturation) const {
    return end * std::pow(saturation, corey);
}

double PhaseFit::let_at(double saturation) const {
    const double rising = std::pow(saturation, l);
    return rising > 0 ? end * rising / (rising + e * std::pow(1 - saturation, t)) : 0;
}

void fields(Fields& field, PhaseFit& fit) {
    field("end", fit.end);
    field("corey", fit.corey);
    field("corey_misfit", fit.corey_misfit);
    field("l", fit.l);
    field("e", fit.e);
    field("t", fit.t);
    field("let_misfit", fit.let_misfit);
}

void fields(Fields& field, CurveFit& fit) {
    field("lowest_sw", fit.lowest_sw);
    field("highest_sw", fit.highest_sw);
    field("water", fit.water);
    field("gas", fit.gas);
}

CurveFit fit_curves(const FlowCurves& curves) {
    const auto [lowest, highest] = std::ranges::minmax(curves.sw);
    std::vector<double> water;
    std::vector<double> gas;
    for (const double sw : curves.sw) {
        water.push_back((sw - lowest) / (highest - lowest));
        gas.push_back(1 - water.back());
    }
    return {lowest, highest, fit_phase(water, curves.krw), fit_phase(gas, curves.krg)};
}

} // namespace arenite
