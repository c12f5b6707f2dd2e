#include "well/depth_match.h"

#include "base/fields.h"

namespace arenite {

namespace {

struct Agreement {
    double correlation = 0;
    double plugs = 0;
};

Agreement agreement(const ConditionedLog& well, const std::vector<std::pair<double, double>>& plugs,
                    double shift_m) {
    double n = 0;
    double x = 0;
    double y = 0;
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (const auto& [depth_m, value] : plugs) {
        if (const double logged = well.log_porosity_near(depth_m + shift_m); !std::isnan(logged)) {
            ++n;
            x += logged;
            y += value;
            xx += logged * logged;
            xy += logged * value;
            yy += value * value;
        }
    }
    const double spread = (n * xx - x * x) * (n * yy - y * y);
    return {spread > 1e-12 ? std::clamp((n * xy - x * y) / std::sqrt(spread), -0.999, 0.999) : 0,
            n};
}

} // namespace

std::string DepthMatch::describe() const {
    return advised ? text("The plugs follow the log better at a core shift of {:+.2f} m: their "
                          "correlation rises from {:.2f} to {:.2f}.",
                          plug_shift_m, present_correlation, correlation)
                   : text("No other core shift matches the log clearly better. The correlation is "
                          "{:.2f}.",
                          present_correlation);
}

void fields(Fields& field, DepthMatch& match) {
    field("plug_shift_m", match.plug_shift_m);
    field("correlation", match.correlation);
    field("present_correlation", match.present_correlation);
    field("advised", match.advised);
}

std::optional<DepthMatch> match_depths(const ConditionedLog& well,
                                       const Conditioning& conditioning) {
    constexpr double fewest = 10;
    constexpr int steps_per_m = 20;
    const bool by_porosity = std::ranges::any_of(
        conditioning.plugs, [](const Plug& plug) { return plug.porosity >= 0; });
    std::vector<std::pair<double, double>> plugs;
    for (const Plug& plug : conditioning.plugs) {
        if (const double value = by_porosity ? plug.porosity : std::log(plug.kh_mD);
            std::isfinite(value)) {
            plugs.emplace_back(plug.depth_m, value);
        }
    }
    const Agreement present = agreement(well, plugs, conditioning.plug_shift_m);
    if (present.plugs < fewest) {
        return std::nullopt;
    }
    DepthMatch best{conditioning.plug_shift_m, present.correlation, present.correlation};
    for (int step = -10 * steps_per_m; step <= 10 * steps_per_m; ++step) {
        const double shift_m = static_cast<double>(step) / steps_per_m;
        if (const Agreement found = agreement(well, plugs, shift_m);
            found.plugs >= std::max(0.8 * present.plugs, fewest) &&
            found.correlation > best.correlation) {
            best.plug_shift_m = shift_m;
            best.correlation = found.correlation;
        }
    }
    // Fisher's z of a correlation has a standard error of 1 / √(n − 3). The best of many shifts
    // gains up to three of those by chance.
    best.advised = (std::atanh(best.correlation) - std::atanh(present.correlation)) *
                           std::sqrt(present.plugs - 3) >
                       3 &&
                   best.correlation > 0.3;
    return best;
}

} // namespace arenite
