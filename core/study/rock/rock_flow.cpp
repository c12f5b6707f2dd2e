#include "study/rock/rock_flow.h"

#include "base/grid.h"
#include "base/limits.h"
#include "base/text.h"
#include "flow/displacement/network_fluids.h"
#include "flow/voxels/stokes.h"
#include "flow/voxels/voxel_flow.h"

namespace arenite {

RockFlow rock_flow(const Rock& rock, Axis axis, const FlowSettings& settings, const Job& job,
                   std::optional<PoreNetwork> extracted) {
    require_valid(settings);
    const bool by_voxels = settings.method == FlowMethod::voxels;
    if (by_voxels && !rock.has_two_phases()) {
        throw InputError("With a microporous phase, the {} for k_r is the pore network. Stokes "
                         "flow gives a second opinion on k.",
                         Key{"method"});
    }
    if (by_voxels) {
        require_memory_for_voxels(rock);
    }
    const Job by_network = job.part(0, by_voxels ? 0.01 : 1);
    RockFlow result{extracted ? std::move(*extracted)
                              : extract_network(rock, axis,
                                                by_network.part(0, 0.65, "Extracting the network"),
                                                settings),
                    {}};
    NetworkFlow& flow = result.flow;
    flow = simulate_flow(result.network, settings, by_network.part(0.65, 1, "Simulating flow"));
    if (by_voxels && flow.percolates) {
        const VoxelFlood flood(rock, Medium(result.network), settings,
                               job.part(0.01, 0.03, "Draining the voxels"));
        const Job solving = job.part(0.03, 1, "Solving Stokes flow of each phase");
        flow.permeability_m2 =
            solve_stokes(rock, axis, {voxel_method_tolerance}, solving.part(0, 0.08))
                .permeability_m2;
        static_cast<TwoPhaseFlow&>(flow) = flood.curves(flow.bound_water, solving.part(0.08, 1));
    }
    return result;
}

RockFluids rock_fluids(const Rock& rock, Axis axis, const FlowSettings& settings, Process process,
                       const Job& job) {
    require_valid(settings);
    const PoreMask& pores = rock.pores();
    const bool by_voxels = settings.method == FlowMethod::voxels;
    require_memory((by_voxels ? 10 + 70 * porosity(pores) : 5 + 14 * porosity(pores)) *
                       static_cast<double>(pores.size()),
                   text("the fluids in {} voxels", pores.shape()));
    if (!rock.has_two_phases() && porosity(pores) == 0) {
        throw InputError("The rock has no resolved pores in which to place the fluids.");
    }
    ExtractedNetwork extracted =
        extract_with_voxels(rock, axis, job.part(0, 0.5, "Extracting the network"), settings);
    const SinglePhaseFlow flow = single_phase_flow(extracted.network);
    if (!flow.percolates) {
        throw InputError("No pore path crosses the rock along {}, so no gas enters it.",
                         name(axis));
    }
    const Medium medium(extracted.network);
    BoundWater bound = find_bound_water(
        settings.bound_water, resolved_pores(medium, flow.permeability_m2), settings.for_table);
    // Only the resolved pores have a fluid to each voxel.
    bound.share = bound.total_sw(medium.microporous_share());
    const Job placing = job.part(0.5, 1, "Placing the fluids");
    const GasRanks ranks =
        by_voxels
            ? VoxelFlood(rock, medium, settings, placing.part(0, 0.5)).gas_ranks(process, placing)
            : network_gas_ranks(pores, extracted,
                                NetworkFlood(medium, settings, flow.permeability_m2), process,
                                placing);
    placing.report(0.7);
    return {std::move(extracted.network),
            {ranks, pores, settings.box.voxels(pores.shape(), axis), bound, placing}};
}

} // namespace arenite
