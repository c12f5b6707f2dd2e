#include "flow/network/ascent.h"

#include "flow/network/thickness.h"
#include "morphology/parallel.h"

#include <cmath>

namespace arenite {

Ascent::Ascent(const DistanceMap& distances, const PoreIndex& index, const Job& job)
    : distances_(distances), index_(index), neighbourhood_(distances),
      directions_(distances.shape()), classes_(index.size()) {
    std::vector<float> roots;
    std::vector<std::uint8_t> class_of;
    for (int squared = 0; squared <= max_distance_squared; ++squared) {
        roots.push_back(std::sqrt(static_cast<float>(squared)));
        class_of.push_back(static_cast<std::uint8_t>(class_of_ball(squared)));
    }
    const std::array inverse_lengths{1.0F, 1 / roots[2], 1 / roots[3]};
    parallel_each(index.shape().z, job, [&](Index z) {
        index.for_each_in_slice(z, [&](Point at, int /*number*/) {
            const float height = roots[distances[at]];
            float steepest = 0;
            int best = peak;
            for (int kind = 0; const auto [squared, direction] : neighbourhood_.widest(at)) {
                // On a plateau a voxel moves on in memory order, so that no path is a loop.
                const float bias = neighbourhood_.offset(direction) > 0 ? 1e-5F : 0;
                // A neighbour at least as wide as it is far is joined to the voxel by faces too.
                const float slope =
                    squared > kind ? (roots[squared] - height + bias) * inverse_lengths[kind] : 0;
                best = slope > steepest ? direction : best;
                steepest = std::max(steepest, slope);
                ++kind;
            }
            directions_[at] = static_cast<std::uint8_t>(best);
        });
    });
    job.report(0.5);
    parallel_each(index.shape().z, job, [&](Index z) {
        index.for_each_in_slice(
            z, [&](Point at, int number) { classes_[number] = class_of[widest_ball(at)]; });
    });
}

int Ascent::widest_ball(Point at) const {
    Index centre = offset_of(at, distances_.shape());
    int squared = distances_[centre];
    for (Point apart; directions_[centre] != peak; squared = distances_[centre]) {
        apart = apart + neighbourhood_.step(directions_[centre]);
        centre += neighbourhood_.offset(directions_[centre]);
        if (apart.z * apart.z + apart.y * apart.y + apart.x * apart.x >= distances_[centre]) {
            break;
        }
    }
    return squared;
}

} // namespace arenite
