#include "operations/measure.h"

#include "base/grid.h"
#include "morphology/chords.h"
#include "morphology/connectivity.h"
#include "morphology/minkowski.h"

namespace arenite::operations {

Parameters parameters(MeasureParameters& measuring) {
    return {Parameter(&measuring.max_lag, "max_lag", "Largest lag", "The largest lag of S2.")
                .in("voxels")
                .from(0, 1e6, 8)};
}

Morphology measure(const NamedRock& sample, const MeasureParameters& measuring, const Job& job) {
    require_in_range(measuring);
    const PoreMask& pores = sample.rock.pores();
    const double voxel_m = sample.rock.voxel_m();
    const auto share = [&](Index voxels) {
        return static_cast<double>(voxels) / static_cast<double>(pores.size());
    };
    Morphology result;
    result.provenance.source = sample.name;
    result.shape = pores.shape();
    result.voxel_m = voxel_m;
    result.s2 = two_point_probability(pores, measuring.max_lag, job.part(0, 0.6, "Measuring"));
    const PoreClusters clusters(pores, job.part(0.6, 0.8, "Measuring"));
    for (const Axis axis : all_axes) {
        const ChordLengths lengths = chord_lengths(pores, axis, job.part(0.8, 1, "Measuring"));
        result.chords[axis] = {lengths.mean * voxel_m, lengths.share};
        result.connected_porosity[axis] = share(clusters.spanning_voxels(axis));
    }
    result.pore_voxels = count_pores(pores, {{}, pores.shape()});
    result.porosity = share(result.pore_voxels);
    result.pore_clusters = clusters.count();
    result.specific_surface_per_m = specific_surface(pores, job) / voxel_m;
    result.euler_number = euler_number(pores, job);
    if (const Rock& rock = sample.rock; !rock.has_two_phases()) {
        const PoreMask open = rock.open_voxels();
        const PoreClusters paths(open, job.part(1, 1));
        result.microporous = {
            microporous_share(rock),
            rock.micro().porosity ? std::optional(total_porosity(rock)) : std::nullopt,
            {share(paths.spanning_voxels(Axis::z)), share(paths.spanning_voxels(Axis::y)),
             share(paths.spanning_voxels(Axis::x))},
            specific_surface(open, job) / voxel_m};
    }
    return result;
}

} // namespace arenite::operations
