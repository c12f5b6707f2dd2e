#include "study/rock/summary.h"

#include "base/grid.h"
#include "morphology/minkowski.h"
#include "morphology/two_point.h"
#include "study/rock/rock_flow.h"

#include <cmath>

namespace arenite {

MeasuredRock measure_rock(const Rock& rock, Axis axis, const FlowSettings& settings,
                          const Job& job) {
    const PoreMask& pores = rock.pores();
    const Job measuring = job.part(0, 0.2, "Measuring");
    measuring.report(0.0);
    RockSummary summary;
    summary.voxel_m = rock.voxel_m();
    summary.porosity = porosity(pores);
    summary.specific_surface_per_m = specific_surface(pores, measuring) / rock.voxel_m();
    summary.euler_per_m3 = static_cast<double>(euler_number(pores, measuring)) /
                           (static_cast<double>(pores.size()) * std::pow(rock.voxel_m(), 3));
    if (!rock.has_two_phases()) {
        summary.microporous_share = microporous_share(rock);
        summary.solid_surface_per_m =
            specific_surface(rock.mask_of(Phase::solid), measuring) / rock.voxel_m();
    }
    summary.s2 = two_point_probability(pores, default_max_lag, measuring);

    auto [network, flow] = rock_flow(rock, axis, settings, job.part(0.2, 1));
    summary.flow_axis = axis;
    summary.permeability_m2 = flow.permeability_m2;
    summary.controlling_radius_voxels = flow.controlling_radius;
    summary.drainage = flow.drainage;
    summary.imbibition = flow.imbibition;
    return {std::move(summary), std::move(network), std::move(flow)};
}

} // namespace arenite
