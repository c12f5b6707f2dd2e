#include "generator/finish.h"

#include <queue>
#include <utility>

namespace arenite {

namespace {

constexpr Index blur_reach = 4;
constexpr Index speck_reach = 5;
static_assert(1 + blur_reach + 2 * speck_reach + 1 <= finish_reach);

/// Binomial weights that sum to 1, with a standard deviation of 1.4 voxels.
constexpr std::array<float, 2 * blur_reach + 1> blur_weights{1 / 256.F,  8 / 256.F,  28 / 256.F,
                                                             56 / 256.F, 70 / 256.F, 56 / 256.F,
                                                             28 / 256.F, 8 / 256.F,  1 / 256.F};

/// The share of pore around each voxel. Past a face, the last voxel repeats.
Array3<float> local_porosity(const Array3<float>& logits) {
    const Shape shape = logits.shape();
    Array3<float> current(shape);
    std::vector<float> padded(shape.x + 2 * blur_reach);
    const auto add = [&](float* into, const float* from, float weight) {
        for (Index x = 0; x < shape.x; ++x) {
            into[x] += weight * from[x];
        }
    };
    const Shape rows{shape.z, shape.y, 1};
    for_each_point(rows, [&](Point at) {
        const float* row = &logits[at];
        for (Index x = 0; x < std::ssize(padded); ++x) {
            padded[x] = row[std::clamp<Index>(x - blur_reach, 0, shape.x - 1)] > 0 ? 1 : 0;
        }
        for (std::size_t tap = 0; tap < blur_weights.size(); ++tap) {
            add(&current[at], &padded[tap], blur_weights[tap]);
        }
    });
    for (const Axis axis : {Axis::y, Axis::z}) {
        Array3<float> next(shape);
        for_each_point(rows, [&](Point at) {
            for (Index tap = 0; tap < std::ssize(blur_weights); ++tap) {
                Point from = at;
                from[axis] += tap - blur_reach;
                add(&next[at], &current[nearest_within(from, shape)], blur_weights[tap]);
            }
        });
        current = std::move(next);
    }
    return current;
}

/// Resamples by the first term of a Taylor series, as the shifts are far under a voxel.
Array3<float> shifted(const Array3<float>& logits, const std::array<double, token_voxels>& shifts) {
    const Shape shape = logits.shape();
    const Zyx<Index> stride = strides(shape);
    Array3<float> result(shape);
    for_each_point(shape, [&](Point at) {
        const float* here = &logits[at];
        float value = *here;
        for (const Axis axis : all_axes) {
            if (at[axis] > 0 && at[axis] + 1 < shape[axis]) {
                value += static_cast<float>(shifts[at[axis] & (token_voxels - 1)]) *
                         (here[stride[axis]] - here[-stride[axis]]) / 2;
            }
        }
        result[at] = value;
    });
    return result;
}

/// A step to each face neighbour.
constexpr std::array<Point, 6> steps{
    {{0, 0, 1}, {0, 0, -1}, {0, 1, 0}, {0, -1, 0}, {1, 0, 0}, {-1, 0, 0}}};

/// Floods down from a peak until it has fallen by `height`, met higher ground or outgrown a speck,
/// and levels what it covered. Whatever the threshold, this removes only clusters that stand
/// alone, and never a throat.
void level_peak(const Array3<float>& logits, Point peak, float height, Array3<float>& levelled) {
    const Box whole{{}, logits.shape()};
    const Box room = grown({peak, peak + Point{1, 1, 1}}, speck_reach, logits.shape());
    const float top = logits[peak];
    Array3<std::uint8_t> seen(room.shape());
    std::priority_queue<std::pair<float, Index>> shore;
    shore.emplace(top, offset_of(peak, logits.shape()));
    std::vector<Point> covered;
    float level = top;
    while (!shore.empty()) {
        const auto [value, offset] = shore.top();
        shore.pop();
        const Point at = point_at(offset, logits.shape());
        level = std::max(std::min(level, value), top - height);
        if (value > top || value <= top - height || !room.contains(at)) {
            break;
        }
        if (std::exchange(seen[at - room.begin], 1) == 0) {
            covered.push_back(at);
            for (const Point& step : steps) {
                const Point next = at + step;
                if (whole.contains(next) &&
                    (!room.contains(next) || seen[next - room.begin] == 0)) {
                    shore.emplace(logits[next], offset_of(next, logits.shape()));
                }
            }
        }
    }
    for (const Point& at : covered) {
        levelled[at] = std::min(levelled[at], level);
    }
}

Array3<float> without_specks(const Array3<float>& logits, float height) {
    // Thresholds stay near zero, so peaks far from it are kept or lost in any case.
    constexpr float threshold_range = 2;
    Array3<float> levelled = logits;
    for_each_point(logits.shape(), [&](Point at) {
        const float value = logits[at];
        if (value > -threshold_range && value < threshold_range + height &&
            std::ranges::none_of(
                steps,
                [&](Point step) {
                    return logits[nearest_within(at + step, logits.shape())] > value;
                })) {
            level_peak(logits, at, height, levelled);
        }
    });
    return levelled;
}

} // namespace

Array3<float> apply_finish(const Array3<float>& logits, const Finish& finish) {
    Array3<float> result = shifted(logits, finish.shifts);
    const Array3<float> nearby = local_porosity(result);
    for (Index voxel = 0; voxel < result.size(); ++voxel) {
        result[voxel] +=
            static_cast<float>(finish.offset - finish.sharpening * (nearby[voxel] - 0.5));
    }
    if (finish.speck_height > 0) {
        return without_specks(result, static_cast<float>(finish.speck_height));
    }
    return result;
}

} // namespace arenite
