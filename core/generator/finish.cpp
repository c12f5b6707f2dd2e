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

/// `row_at` gives the values that lie a number of voxels away.
template <typename RowAt>
void blur(std::span<float> into, const RowAt& row_at) {
    std::array<const float*, blur_weights.size()> rows{};
    std::ranges::generate(rows, [&, step = -blur_reach]() mutable { return row_at(step++); });
    std::ranges::fill(into, 0.0F);
    for (std::size_t tap = 0; tap < rows.size(); tap += 3) {
        for (std::size_t x = 0; x < into.size(); ++x) {
            into[x] += blur_weights[tap] * rows[tap][x] + blur_weights[tap + 1] * rows[tap + 1][x] +
                       blur_weights[tap + 2] * rows[tap + 2][x];
        }
    }
}

/// The share of pore around each voxel, within its slice. Past a face, the last voxel repeats.
void porosity_in_slice(const Array3<float>& logits, Index z, float* into) {
    const Shape shape = logits.shape();
    const auto width = static_cast<std::size_t>(shape.x);
    std::vector<float> padded(shape.x + 2 * blur_reach);
    Array3<float> along_x({1, shape.y, shape.x});
    for (Index y = 0; y < shape.y; ++y) {
        std::transform(logits.row(z, y), logits.row(z, y) + shape.x, &padded[blur_reach],
                       [](float logit) { return logit > 0 ? 1.0F : 0.0F; });
        std::fill_n(padded.begin(), blur_reach, padded[blur_reach]);
        std::fill_n(padded.rbegin(), blur_reach, padded[blur_reach + shape.x - 1]);
        blur({along_x.row(0, y), width}, [&](Index step) { return &padded[blur_reach + step]; });
    }
    for (Index y = 0; y < shape.y; ++y) {
        blur({into + y * shape.x, width}, [&](Index step) {
            return along_x.row(0, std::clamp<Index>(y + step, 0, shape.y - 1));
        });
    }
}

/// Slice by slice, so that all that it reads stays in a processor's cache.
void sharpen(Array3<float>& logits, float sharpening, float offset) {
    const Shape shape = logits.shape();
    constexpr auto kept = static_cast<Index>(blur_weights.size());
    Array3<float> slices({kept, shape.y, shape.x});
    std::vector<float> nearby(shape.x);
    for (Index z = -blur_reach; z < shape.z; ++z) {
        if (const Index ahead = z + blur_reach; ahead < shape.z) {
            porosity_in_slice(logits, ahead, slices.row(ahead % kept, 0));
        }
        for (Index y = 0; y < shape.y && z >= 0; ++y) {
            blur(nearby, [&](Index step) {
                return slices.row(std::clamp<Index>(z + step, 0, shape.z - 1) % kept, y);
            });
            float* row = logits.row(z, y);
            for (Index x = 0; x < shape.x; ++x) {
                row[x] += offset - sharpening * (nearby[x] - 0.5F);
            }
        }
    }
}

/// Resamples by the first term of a Taylor series, as the shifts are far under a voxel.
Array3<float> shifted(const Array3<float>& logits, const std::array<double, token_voxels>& shifts) {
    const Shape shape = logits.shape();
    // Half of each shift, and none on a face.
    Zyx<std::vector<float>> gains;
    for (const Axis axis : all_axes) {
        gains[axis].resize(shape[axis]);
        for (Index at = 1; at + 1 < shape[axis]; ++at) {
            gains[axis][at] = static_cast<float>(shifts[at % token_voxels] / 2);
        }
    }
    Array3<float> result(shape);
    for_each_point(Shape{shape.z, shape.y, 1}, [&](Point at) {
        const auto row = [&](Point step) { return &logits[nearest_within(at + step, shape)]; };
        const float* here = row({});
        const std::array beside{row({1, 0, 0}), row({-1, 0, 0}), row({0, 1, 0}), row({0, -1, 0})};
        const float along_z = gains.z[at.z];
        const float along_y = gains.y[at.y];
        float* into = &result[at];
        for (Index x = 0; x < shape.x; ++x) {
            into[x] = here[x] + along_z * (beside[0][x] - beside[1][x]) +
                      along_y * (beside[2][x] - beside[3][x]);
        }
        for (Index x = 1; x + 1 < shape.x; ++x) {
            into[x] += gains.x[x] * (here[x + 1] - here[x - 1]);
        }
    });
    return result;
}

/// The offsets of voxels, and the heights to which they are cut.
using Cuts = std::vector<std::pair<Index, float>>;

/// A step to each face neighbour.
constexpr std::array<Point, 6> steps{
    {{0, 0, 1}, {0, 0, -1}, {0, 1, 0}, {0, -1, 0}, {1, 0, 0}, {-1, 0, 0}}};

/// Floods down from a peak until it has fallen by `height`, met higher ground or outgrown a speck,
/// and levels what it covered. Whatever the threshold, this removes only clusters that stand
/// alone, and never a throat.
void level_peak(const Array3<float>& logits, Point peak, float height, Cuts& cuts) {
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
        cuts.emplace_back(offset_of(at, logits.shape()), level);
    }
}

void remove_specks(Array3<float>& logits, float height) {
    // Thresholds stay near zero, so peaks far from it are kept or lost in any case.
    constexpr float threshold_range = 2;
    Cuts cuts;
    for_each_point(logits.shape(), [&](Point at) {
        const float value = logits[at];
        if (value > -threshold_range && value < threshold_range + height &&
            std::ranges::none_of(
                steps,
                [&](Point step) {
                    return logits[nearest_within(at + step, logits.shape())] > value;
                })) {
            level_peak(logits, at, height, cuts);
        }
    });
    for (const auto& [offset, level] : cuts) {
        logits[offset] = std::min(logits[offset], level);
    }
}

} // namespace

Array3<float> apply_finish(const Array3<float>& logits, const Finish& finish) {
    Array3<float> result = shifted(logits, finish.shifts);
    sharpen(result, static_cast<float>(finish.sharpening), static_cast<float>(finish.offset));
    if (finish.speck_height > 0) {
        remove_specks(result, static_cast<float>(finish.speck_height));
    }
    return result;
}

} // namespace arenite
