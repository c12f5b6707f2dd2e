#include "morphology/local_thickness.h"
#include "base/limits.h"
#include "morphology/maximal_balls.h"

namespace arenite {

Array3<int> local_thickness(const PoreMask& phase, const Job& job) {
    require_memory(8.0 * static_cast<double>(phase.size()),
                   text("the local thickness of {} voxels", phase.shape()));
    job.report(0.0);
    const DistanceMap distances = distance_map(phase, Axis::z, job);
    job.report(0.3);
    const MaximalBalls balls(distances, job);
    job.report(0.6);
    return balls.paint([&](Point centre) { return distances[centre]; }, job);
}

} // namespace arenite
