#include "well/conditioning.h"

#include "base/curves.h"
#include "base/errors.h"
#include "base/grid.h"

#include <cmath>
#include <numeric>

namespace arenite {

namespace {

/// A log is good to about two porosity units, so rock with no pores may read below 0.
bool is_porosity(double value) {
    return value >= -0.02 && value <= 1;
}

void measure_thicknesses(ConditionedLog& well) {
    const std::vector<double>& depths = well.log.depth_m;
    std::vector<double> steps(depths.size());
    std::adjacent_difference(depths.begin(), depths.end(), steps.begin());
    std::vector<double> sorted(steps.begin() + 1, steps.end());
    std::ranges::sort(sorted);
    const double usual = well.usual_step_m = sorted.empty() ? 0.1 : quantile(sorted, 0.5);
    steps.front() = usual;
    steps.push_back(usual);
    for (std::size_t sample = 0; sample < depths.size(); ++sample) {
        well.thickness_m.push_back(
            (std::min(steps[sample], 3 * usual) + std::min(steps[sample + 1], 3 * usual)) / 2);
    }
}

/// Why the log has no reservoir rock at a depth. Empty if it has.
std::string fault_at(const ConditionedLog& well, double depth_m) {
    const std::optional<std::size_t> sample = well.sample_at(depth_m);
    const SampleStatus status = sample ? well.status[*sample] : SampleStatus::missing;
    return status == SampleStatus::reservoir
               ? ""
               : text("At {:g} m, {}{}", depth_m, well.log.curve,
                      status == SampleStatus::flagged ? text(" is {:g}, which is no porosity",
                                                             well.log.porosity[sample.value_or(0)])
                      : status == SampleStatus::shale
                          ? " lies in shale"
                          : text(" has a gap or no sample. The log runs from {:g} to {:g} m",
                                 well.log.depth_m.front(), well.log.depth_m.back()));
}

void calibrate(ConditionedLog& well, const Conditioning& conditioning) {
    std::vector<Tie> ties = conditioning.ties;
    for (const Plug& plug : conditioning.plugs) {
        ties.push_back({plug.depth_m + conditioning.plug_shift_m, plug.porosity});
    }
    std::string fault;
    std::size_t left_out = 0;
    for (const Tie& tie : ties) {
        if (const std::string found = fault_at(well, tie.depth_m); !found.empty()) {
            fault = found;
            ++left_out;
            well.log.warnings.add("tie_left_out",
                                  "Plugs and scans outside reservoir rock are left out.",
                                  text("{:g} m", tie.depth_m));
        } else if (!std::isnan(tie.porosity)) {
            require_porosity(tie.porosity);
            PorosityCalibration& line = tie.resolved ? well.resolved : well.total;
            line.from.push_back(well.log_porosity_near(tie.depth_m));
            line.to.push_back(tie.porosity);
        }
    }
    if (left_out > 0 && left_out == ties.size()) {
        throw InputError("No plug or scan lies in reservoir rock of the log. {}.", fault);
    }
    well.total.fit();
    for (double& porosity : well.resolved.from) {
        porosity = well.total.at(porosity);
    }
    well.resolved.fit();
}

} // namespace

std::optional<std::size_t> ConditionedLog::sample_at(double depth_m) const {
    const std::vector<double>& depths = log.depth_m;
    std::size_t nearest = std::min<std::size_t>(
        std::ranges::lower_bound(depths, depth_m) - depths.begin(), depths.size() - 1);
    if (nearest > 0 && depth_m - depths[nearest - 1] < depths[nearest] - depth_m) {
        --nearest;
    }
    return std::abs(depths[nearest] - depth_m) <= 0.75 * thickness_m[nearest]
               ? std::optional(nearest)
               : std::nullopt;
}

double ConditionedLog::value_near(const std::vector<double>& values, double depth_m) const {
    const std::optional<std::size_t> nearest = sample_at(depth_m);
    if (!nearest) {
        return gap;
    }
    const std::size_t own = *nearest;
    const std::size_t other = depth_m < log.depth_m[own] ? own - 1 : own + 1;
    if (other >= status.size() || status[other] != status[own] || std::isnan(values[other])) {
        return values[own];
    }
    return std::lerp(values[own], values[other],
                     (depth_m - log.depth_m[own]) / (log.depth_m[other] - log.depth_m[own]));
}

double ConditionedLog::log_porosity_near(double depth_m) const {
    const double porosity = value_near(log.porosity, depth_m);
    return is_porosity(porosity) ? std::max(porosity, 0.0) : gap;
}

std::string ConditionedLog::describe_calibration() const {
    return (total.from.empty()
                ? "No plug gives a porosity, so total porosity is taken as equal to log porosity."
                : text("Total porosity = {}.", total.describe("log porosity", "plug"))) +
           (resolved.from.empty()
                ? ""
                : text(" CT-resolved porosity = {}.", resolved.describe("total porosity", "scan")));
}

double ConditionedLog::porosity_at(double depth_m) const {
    if (const std::string fault = fault_at(*this, depth_m); !fault.empty()) {
        throw InputError("{}.", fault);
    }
    return resolved.at(total.at(log_porosity_near(depth_m)));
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
                pore += thickness_m[sample] * resolved.at(total_porosity(sample));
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
          Parameter(
              &conditioning.plug_shift_m, "plug_shift_m", "Core shift",
              "The shift that is added to the plugs' depths, to match them to the shifted log.")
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
    measure_thicknesses(well);
    const LogCurve* shale =
        conditioning.shale_curve.empty() ? nullptr : &find_curve(log, conditioning.shale_curve);
    for (std::size_t sample = 0; sample < log.depth_m.size(); ++sample) {
        const double shaliness = shale != nullptr ? shale->values[sample] : cutoff;
        const double porosity = well.log.porosity[sample];
        well.status.push_back(shaliness > cutoff                 ? SampleStatus::shale
                              : std::isnan(porosity + shaliness) ? SampleStatus::missing
                              : !is_porosity(porosity)           ? SampleStatus::flagged
                                                                 : SampleStatus::reservoir);
    }
    calibrate(well, conditioning);
    return well;
}

double midway_cutoff(const LogCurve& curve) {
    const std::vector<double> values = curve.sorted_values();
    return values.empty() ? 0 : (quantile(values, 0.1) + quantile(values, 0.9)) / 2;
}

} // namespace arenite
