#include "well/conditioning.h"

#include "base/curves.h"
#include "base/errors.h"
#include "base/grid.h"

#include <cmath>
#include <numeric>

namespace arenite {

namespace {

std::vector<double> thicknesses(const std::vector<double>& depths) {
    std::vector<double> steps(depths.size());
    std::adjacent_difference(depths.begin(), depths.end(), steps.begin());
    std::vector<double> sorted(steps.begin() + 1, steps.end());
    std::ranges::sort(sorted);
    const double usual = sorted.empty() ? 0.1 : quantile(sorted, 0.5);
    steps.front() = usual;
    steps.push_back(usual);
    std::vector<double> thickness(depths.size());
    for (std::size_t sample = 0; sample < depths.size(); ++sample) {
        thickness[sample] =
            (std::min(steps[sample], 3 * usual) + std::min(steps[sample + 1], 3 * usual)) / 2;
    }
    return thickness;
}

/// The log's own porosity, between the two samples around a depth if both are reservoir.
double log_porosity_at(const ConditionedLog& well, double depth_m) {
    const std::vector<double>& depths = well.log.depth_m;
    const std::vector<double>& values = well.log.porosity;
    const std::size_t below = std::min<std::size_t>(
        std::ranges::lower_bound(depths, depth_m) - depths.begin(), depths.size() - 1);
    const std::size_t above = below > 0 && depths[below] > depth_m ? below - 1 : below;
    const std::size_t nearest = depth_m - depths[above] < depths[below] - depth_m ? above : below;
    const bool reached = std::abs(depths[nearest] - depth_m) <= 0.75 * well.thickness_m[nearest];
    if (!reached || well.status[nearest] != SampleStatus::reservoir) {
        const SampleStatus status = reached ? well.status[nearest] : SampleStatus::missing;
        throw InputError("At {:g} m, {}{}.", depth_m, well.log.curve,
                         status == SampleStatus::flagged
                             ? text(" is {:g}, which is no porosity", values[nearest])
                         : status == SampleStatus::shale
                             ? " lies in shale"
                             : text(" has a gap or no sample. The log runs from {:g} to {:g} m",
                                    depths.front(), depths.back()));
    }
    if (above == below || well.status[above] != well.status[below]) {
        return values[nearest];
    }
    return std::lerp(values[above], values[below],
                     (depth_m - depths[above]) / (depths[below] - depths[above]));
}

/// A straight line needs three ties that spread over 0.03, and must rise. Else the ties give a
/// ratio.
void fit(PorosityCalibration& calibration) {
    const std::vector<double>& x = calibration.log_porosity;
    const std::vector<double>& y = calibration.tie_porosity;
    const auto ties = static_cast<double>(x.size());
    const double mean_x = std::reduce(x.begin(), x.end()) / ties;
    const double mean_y = std::reduce(y.begin(), y.end()) / ties;
    if (mean_x == 0) {
        throw InputError("The log's porosity is 0 at every tie.");
    }
    const double covariance =
        std::inner_product(x.begin(), x.end(), y.begin(), 0.0) / ties - mean_x * mean_y;
    const double variance =
        std::inner_product(x.begin(), x.end(), x.begin(), 0.0) / ties - mean_x * mean_x;
    const bool line =
        ties >= 3 && std::ranges::max(x) - std::ranges::min(x) >= 0.03 && covariance > 0;
    calibration.slope = line ? covariance / variance : mean_y / mean_x;
    calibration.intercept = line ? mean_y - calibration.slope * mean_x : 0;
}

} // namespace

std::string PorosityCalibration::describe() const {
    if (log_porosity.empty()) {
        return "There are no ties, so CT-resolved porosity is taken as equal to log porosity.";
    }
    return text("CT-resolved porosity = {:.3f} x log porosity {:+.4f}, from {} {}.", slope,
                intercept, log_porosity.size(), log_porosity.size() == 1 ? "tie" : "ties");
}

double ConditionedLog::porosity_at(double depth_m) const {
    return calibration.resolved(log_porosity_at(*this, depth_m));
}

std::vector<double> ConditionedLog::porosity_trend(double top_m, double base_m,
                                                   Index layers) const {
    const bool ordered = top_m < base_m;
    if (!ordered) {
        throw InputError("An interval's base must lie below its top.");
    }
    const double step = (base_m - top_m) / static_cast<double>(layers);
    std::vector<double> means;
    for (Index layer = 0; layer < layers; ++layer) {
        const double top = top_m + static_cast<double>(layer) * step;
        const Index first = std::ranges::lower_bound(log.depth_m, top) - log.depth_m.begin();
        double thickness = 0;
        double pore = 0;
        for (auto sample = static_cast<std::size_t>(first);
             sample < status.size() && log.depth_m[sample] < top + step; ++sample) {
            if (status[sample] == SampleStatus::reservoir) {
                thickness += thickness_m[sample];
                pore += thickness_m[sample] * calibration.resolved(log.porosity[sample]);
            }
        }
        means.push_back(thickness > 0 ? pore / thickness : porosity_at(top + step / 2));
    }
    return means;
}

Parameters parameters(Conditioning& conditioning) {
    return joined(
        {parameters(conditioning.porosity),
         {Parameter(
              &conditioning.depth_shift_m, "depth_shift_m", "Depth shift",
              "The shift that is added to the log's depths. Zones and ties are at shifted depths.")
              .in("m")
              .from(-1e5, 1e5, 0.1),
          Parameter(&conditioning.shale_curve, "shale_curve", "Shale curve",
                    "The curve of gamma ray or shale volume. Porosity alone does not tell shale "
                    "from sand.")
              .otherwise("None"),
          Parameter(&conditioning.shale_cutoff, "shale_cutoff", "Cut-off",
                    "The value of the shale curve above which rock is shale.")
              .only_if([&] { return !conditioning.shale_curve.empty(); })}});
}

ConditionedLog condition(const WellLog& log, const Conditioning& conditioning) {
    if (!conditioning.shale_curve.empty() && !conditioning.shale_cutoff) {
        throw InputError("{} needs {}.", Key{"shale_curve"}, Key{"shale_cutoff"});
    }
    const double cutoff = conditioning.shale_cutoff.value_or(0);
    ConditionedLog well{porosity_log(log, conditioning.porosity)};
    for (double& depth : well.log.depth_m) {
        depth += conditioning.depth_shift_m;
    }
    well.thickness_m = thicknesses(log.depth_m);
    const LogCurve* shale =
        conditioning.shale_curve.empty() ? nullptr : &find_curve(log, conditioning.shale_curve);
    for (std::size_t sample = 0; sample < log.depth_m.size(); ++sample) {
        const double shaliness = shale != nullptr ? shale->values[sample] : cutoff;
        well.status.push_back(std::isnan(well.log.porosity[sample] + shaliness)
                                  ? SampleStatus::missing
                              : shaliness > cutoff          ? SampleStatus::shale
                              : well.log.is_flagged(sample) ? SampleStatus::flagged
                                                            : SampleStatus::reservoir);
    }
    std::string cause;
    for (const Tie& tie : conditioning.ties) {
        require_porosity(tie.porosity);
        try {
            well.calibration.log_porosity.push_back(log_porosity_at(well, tie.depth_m));
            well.calibration.tie_porosity.push_back(tie.porosity);
        } catch (const InputError& error) {
            cause = error.what();
            well.log.warnings.add("tie_left_out", "Ties outside reservoir rock are left out.",
                                  cause.substr(0, cause.size() - 1));
        }
    }
    if (!conditioning.ties.empty() && well.calibration.log_porosity.empty()) {
        throw InputError("No tie lies in reservoir rock of the log. {}", cause);
    }
    if (!conditioning.ties.empty()) {
        fit(well.calibration);
    }
    return well;
}

double midway_cutoff(const LogCurve& curve) {
    const std::vector<double> values = curve.sorted_values();
    return values.empty() ? 0 : (quantile(values, 0.1) + quantile(values, 0.9)) / 2;
}

std::vector<Tie> ties_from(const PorosityLog& plugs) {
    std::vector<Tie> ties;
    for (std::size_t plug = 0; plug < plugs.depth_m.size(); ++plug) {
        if (!std::isnan(plugs.porosity[plug]) && !plugs.is_flagged(plug)) {
            ties.push_back({plugs.depth_m[plug], plugs.porosity[plug]});
        }
    }
    return ties;
}

} // namespace arenite
