#include "morphology/distance_map.h"

#include "morphology/parallel.h"

namespace arenite {

namespace {

using Squared = DistanceMap::Value;

Squared squared(Index distance) {
    return static_cast<Squared>(std::min<Index>(distance * distance, max_distance_squared));
}

void along_row(const std::uint8_t* pores, Squared* into, Index length, bool open) {
    constexpr Index far = 256;
    Index distance = open ? far : 0;
    for (Index x = 0; x < length; ++x) {
        distance = (distance + 1) * pores[x];
        into[x] = squared(distance);
    }
    distance = open ? far : 0;
    for (Index x = length - 1; x >= 0; --x) {
        distance = (distance + 1) * pores[x];
        into[x] = std::min(into[x], squared(distance));
    }
}

/// Extends the distances across `rows` rows of `length` values that start `stride` apart.
///
/// Each value becomes the least of value(k rows away) + k². Pores are narrow, so the search soon
/// ends, and it runs on short vectors of x. That beats the linear-time envelope of parabolas.
void across_rows(Squared* first, Index rows, Index stride, Index length, bool open) {
    constexpr Index lanes = 32;
    using Lanes = std::array<Squared, lanes>;
    std::vector<Lanes> before(rows);
    for (Index x = 0; x < length; x += lanes) {
        const Index used = std::min(lanes, length - x);
        for (Index row = 0; row < rows; ++row) {
            before[row] = {};
            std::copy_n(first + row * stride + x, used, before[row].begin());
        }
        for (Index row = 0; row < rows; ++row) {
            const Squared to_sleeve =
                open ? max_distance_squared : squared(std::min(row + 1, rows - row));
            Lanes best = before[row];
            Squared worst = 0;
            for (Squared& value : best) {
                value = std::min(value, to_sleeve);
                worst = std::max(worst, value);
            }
            for (Index k = 1; k * k < worst; ++k) {
                // Past an end, the last row stands in: at its true distance it was nearer still.
                const Lanes& below = before[std::max<Index>(row - k, 0)];
                const Lanes& above = before[std::min(row + k, rows - 1)];
                const auto cost = static_cast<Squared>(k * k);
                worst = 0;
                for (Index lane = 0; lane < lanes; ++lane) {
                    const auto through =
                        static_cast<Squared>(std::min(below[lane], above[lane]) + cost);
                    best[lane] = std::min(best[lane], through);
                    worst = std::max(worst, best[lane]);
                }
            }
            std::copy_n(best.begin(), used, first + row * stride + x);
        }
    }
}

} // namespace

DistanceMap distance_map(const PoreMask& pores, Axis open_axis, const Job& job) {
    const Shape shape = pores.shape();
    DistanceMap distances(shape);
    parallel_each(shape.z, job, [&](Index z) {
        for (Index y = 0; y < shape.y; ++y) {
            along_row(pores.row(z, y), distances.row(z, y), shape.x, open_axis == Axis::x);
        }
        across_rows(distances.row(z, 0), shape.y, shape.x, shape.x, open_axis == Axis::y);
    });
    job.report(0.6);
    parallel_each(shape.y, job, [&](Index y) {
        across_rows(distances.row(0, y), shape.z, strides(shape).z, shape.x, open_axis == Axis::z);
    });
    return distances;
}

} // namespace arenite
