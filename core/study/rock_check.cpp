#include "study/rock_check.h"

#include "base/grid.h"
#include "base/well_log.h"
#include "morphology/chords.h"
#include "morphology/connectivity.h"
#include "study/rock_report.h"
#include "study/summary.h"

#include <cmath>

namespace arenite {

namespace {

double rounded(double value) {
    return std::round(value * 1e4) / 1e4;
}

Json picture_of(const PoreNetwork& network, const NetworkFlow& flow) {
    std::vector<double> centres;
    std::vector<int> ends;
    std::array<std::vector<double>, 3> columns;
    const auto add = [&](int element) {
        columns[0].push_back(rounded(network.element(element).radius));
        for (std::size_t column = 1; const auto* process : {&flow.drainage, &flow.imbibition}) {
            columns.at(column++).push_back(
                flow.percolates ? rounded(process->filled_at_sw[element].value_or(-1)) : -1);
        }
    };
    for (int pore = 0; network.is_pore(pore); ++pore) {
        for (const Axis axis : all_axes) {
            centres.push_back(rounded(network.pores[pore].centre[axis]));
        }
        add(pore);
    }
    for (std::size_t throat = 0; throat < network.throats.size(); ++throat) {
        if (const auto [first, second] = network.throats[throat].pores; first >= 0 && second >= 0) {
            ends.insert(ends.end(), {first, second});
            add(network.element_of_throat(throat));
        }
    }
    return {{"pore_centres_zyx", centres},
            {"throat_pores", ends},
            {"radius_voxels", columns[0]},
            {"drained_at_sw", columns[1]},
            {"imbibed_at_sw", columns[2]}};
}

} // namespace

Json check_settings(Axis axis, const Fluids& fluids) {
    return {{"axis", name(axis)},
            {"tension_mN_m", rounded(fluids.tension_N_per_m / units::millinewton_per_metre)},
            {"receding_deg", rounded(fluids.receding_angle / units::degree)},
            {"advancing_deg", rounded(fluids.advancing_angle / units::degree)},
            {"max_pc_Pa", fluids.max_pc_Pa ? Json(*fluids.max_pc_Pa) : Json()}};
}

Json check_rock(const Rock& rock, Axis axis, const Fluids& fluids, const Job& job) {
    const PoreMask& pores = *rock.pores;
    const Shape shape = pores.shape();
    const auto [summary, network, flow] = measure_rock(rock, axis, fluids, job.part(0, 0.95));
    RockReport report{.json = {{"settings", check_settings(axis, fluids)},
                               {"shape_zyx", shape},
                               {"summary", summary}}};
    report.add(network, flow);
    Json& json = report.json;
    json["connected_porosity"] =
        static_cast<double>(PoreClusters(pores, job).spanning_voxels(axis)) /
        static_cast<double>(pores.size());
    json["mean_chord_um"] = to_micrometres(chord_lengths(pores, axis, job).mean * rock.voxel_m);
    json["cell_porosity"] = Json::array();
    if (count(shape / cell_voxels) > 0) {
        json["cell_porosity"] = cell_porosity(pores).values();
    }
    json["network"] = picture_of(network, flow);
    return json;
}

Envelope envelope_of(const std::vector<std::vector<double>>& curves) {
    Envelope envelope;
    for (std::size_t place = 0;
         !curves.empty() &&
         std::ranges::all_of(curves, [&](const auto& curve) { return place < curve.size(); });
         ++place) {
        double lowest = gap;
        double highest = gap;
        double sum = 0;
        for (const auto& curve : curves) {
            lowest = std::fmin(lowest, curve[place]);
            highest = std::fmax(highest, curve[place]);
            sum += curve[place];
        }
        // A mean over some of the curves would jump where one ends.
        envelope.lowest.push_back(std::isnan(sum) ? gap : lowest);
        envelope.mean.push_back(sum / static_cast<double>(curves.size()));
        envelope.highest.push_back(std::isnan(sum) ? gap : highest);
    }
    return envelope;
}

std::vector<double> resampled(const FlowCurves& curves, std::vector<double> FlowCurves::* column,
                              const std::vector<double>& sw) {
    std::vector<double> x = curves.sw;
    std::vector<double> y = curves.*column;
    if (!x.empty() && x.front() > x.back()) {
        std::ranges::reverse(x);
        std::ranges::reverse(y);
    }
    std::vector<double> values(sw.size());
    std::ranges::transform(sw, values.begin(), [&](double at) {
        return x.empty() || at < x.front() || at > x.back() ? gap : interpolate(x, y, at);
    });
    return values;
}

double mean_difference(const std::vector<double>& first, const std::vector<double>& second) {
    double sum = 0;
    double places = 0;
    for (std::size_t place = 0; place < std::min(first.size(), second.size()); ++place) {
        if (const double difference = std::abs(first[place] - second[place]);
            !std::isnan(difference)) {
            sum += difference;
            ++places;
        }
    }
    return places > 0 ? sum / places : gap;
}

} // namespace arenite
