#include "study/validation/baselines.h"

#include "base/random.h"
#include "generator/backend.h"
#include "morphology/parallel.h"

#include <cmath>
#include <numbers>

namespace arenite {

namespace {

using std::numbers::pi;

/// The field is a sum of independent noises, each smoothed by a Gaussian of one of these widths.
constexpr std::array widths{1.0, 2.0, 4.0, 8.0};
using Shares = std::array<double, widths.size()>;

/// S2 of a thresholded field at 1001 correlations from 0 to 1, by Plackett's identity.
std::vector<double> s2_by_correlation(double porosity) {
    double level = 0;
    for (int halving = 0; halving < 40; ++halving) {
        const bool too_porous = std::erfc(level / std::numbers::sqrt2) / 2 > porosity;
        level += std::ldexp(too_porous ? 4 : -4, -halving);
    }
    constexpr int steps = 1000;
    std::vector<double> s2{porosity * porosity};
    for (int step = 0; step < steps; ++step) {
        const double arc = std::asin((step + 1.0) / steps) - std::asin((step + 0.0) / steps);
        s2.push_back(s2.back() +
                     std::exp(-level * level / (1 + (step + 0.5) / steps)) * arc / (2 * pi));
    }
    return s2;
}

/// The share of the variance at each width that fits S2 best, among multiples of 1/24.
Shares fit_shares(const RockSummary& rock) {
    constexpr Index parts = 24;
    const std::vector<double> table = s2_by_correlation(rock.porosity);
    std::pair best{std::numeric_limits<double>::infinity(), Shares{}};
    for_each_point(Shape{parts + 1, parts + 1, parts + 1}, [&](Point at) {
        const std::array counts{at.z, at.y, at.x, parts - at.z - at.y - at.x};
        if (counts[3] < 0) {
            return;
        }
        Shares shares{};
        std::ranges::transform(counts, shares.begin(),
                               [](Index n) { return static_cast<double>(n) / parts; });
        double misfit = 0;
        for (std::size_t lag = 2; lag < rock.s2.radial.size(); ++lag) {
            double correlation = 0;
            for (std::size_t scale = 0; scale < widths.size(); ++scale) {
                correlation +=
                    shares[scale] *
                    std::exp(-std::pow(static_cast<double>(lag) / (2 * widths[scale]), 2));
            }
            misfit += std::pow(table[std::lround(1000 * correlation)] - rock.s2.radial[lag], 2);
        }
        best = std::min(best, {misfit, shares});
    });
    return best.second;
}

/// Convolves along one axis, which gets shorter by the kernel's length less one.
Array3<float> convolved(const Array3<float>& field, const std::vector<float>& kernel, Axis axis,
                        const Job& job) {
    Shape shape = field.shape();
    shape[axis] -= std::ssize(kernel) - 1;
    Array3<float> result(shape);
    parallel_each(shape.z, job, [&](Index z) {
        for (Index y = 0; y < shape.y; ++y) {
            float* into = result.row(z, y);
            const float* from = field.row(z, y);
            for (const float weight : kernel) {
                for (Index x = 0; x < shape.x; ++x) {
                    into[x] += weight * from[x];
                }
                from += strides(field.shape())[axis];
            }
        }
    });
    return result;
}

/// Unit variance. The noise is keyed by position, so that boxes join without a seam.
Array3<float> smooth_noise(const Box& box, double width, std::uint64_t seed, const Job& job) {
    const Index reach = std::lround(3 * width);
    std::vector<float> kernel;
    for (Index tap = -reach; tap <= reach; ++tap) {
        const double weight = std::exp(-std::pow(static_cast<double>(tap) / width, 2) / 2);
        kernel.push_back(static_cast<float>(weight / std::sqrt(width * std::sqrt(pi))));
    }
    Array3<float> field(box.shape() + Shape{reach, reach, reach} * 2);
    parallel_each(field.shape().z, job, [&](Index z) {
        Random random(seed, {reach, box.begin.z + z});
        // Smoothing makes uniform noise Gaussian.
        std::generate_n(field.row(z, 0), strides(field.shape()).z, [&] {
            return static_cast<float>((random.uniform() - 0.5) * std::sqrt(12.0));
        });
    });
    for (const Axis axis : all_axes) {
        field = convolved(field, kernel, axis, job);
    }
    return field;
}

} // namespace

PoreMask gaussian_rock(const RockSummary& rock, const PorosityGrid& grid, std::uint64_t seed,
                       const Job& job) {
    const Shares shares = fit_shares(rock);
    const Shape shape = grid.shape() * cell_voxels;
    MemorySink sink;
    sink.begin({shape});
    backend().threshold_field(grid, sink, [&](Index layer) {
        job.report(layer, grid.shape().z);
        const Box box{{layer * cell_voxels, 0, 0}, {(layer + 1) * cell_voxels, shape.y, shape.x}};
        Array3<float> field(box.shape());
        for (std::size_t scale = 0; scale < widths.size(); ++scale) {
            const Array3<float> noise = smooth_noise(box, widths[scale], seed, job);
            const auto weight = static_cast<float>(std::sqrt(shares[scale]));
            for (Index voxel = 0; voxel < field.size(); ++voxel) {
                field[voxel] += weight * noise[voxel];
            }
        }
        return field;
    });
    return sink.take();
}

double kozeny_carman(double porosity, double specific_surface_per_m) {
    return std::pow(porosity, 3) / (5 * specific_surface_per_m * specific_surface_per_m);
}

} // namespace arenite
