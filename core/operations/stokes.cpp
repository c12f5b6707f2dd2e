#include "operations/stokes.h"

#include "flow/network/extraction.h"

namespace arenite::operations {

StokesResult stokes(const NamedRock& sample, Axis axis, const StokesOptions& options,
                    const Job& job) {
    require_in_range(options);
    require_thick_enough(sample.rock.labels());
    // The network says whether the throats are resolved.
    const SinglePhaseFlow network = single_phase_flow(
        extract_network(sample.rock, axis, job.part(0, 0.02, "Extracting the network")));
    StokesResult result;
    result.provenance.source = sample.name;
    result.axis = axis;
    result.flow =
        solve_stokes(sample.rock, axis, options, job.part(0.02, 1, "Solving Stokes flow"));
    result.warnings = result.resolution
                          .emplace(sample.rock.voxel_m(), network.controlling_radius, SampleSize(),
                                   network.microporous_loss)
                          .warnings();
    return result;
}

} // namespace arenite::operations
