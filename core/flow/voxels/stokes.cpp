#include "flow/voxels/stokes.h"

#include "base/limits.h"
#include "flow/voxels/stokes_system.h"
#include "morphology/connectivity.h"

#include <cmath>
#include <tbb/parallel_reduce.h>

namespace arenite {

namespace {

/// Sums in an order that does not depend on the number of threads.
double dot(const StokesField& a, const StokesField& b) {
    return tbb::parallel_deterministic_reduce(
        tbb::blocked_range<std::size_t>(0, a.size(), 16384), 0.0,
        [&](const auto& range, double start) {
            StokesValue sum = StokesValue::Zero();
            for (std::size_t node = range.begin(); node < range.end(); ++node) {
                sum += a[node] * b[node];
            }
            return start + sum.sum();
        },
        std::plus());
}

/// Preconditioned MINRES (Paige and Saunders 1975), with Lanczos vectors left unscaled.
class MinimumResidual {
public:
    explicit MinimumResidual(StokesSystem& system)
        : system_(system), solution_(system.zero_field()), basis_(system.forcing()),
          old_basis_(system.zero_field()), search_(system.zero_field()),
          product_(system.zero_field()), direction_(system.zero_field()),
          old_direction_(system.zero_field()) {
        system_.precondition(basis_, search_);
        residual_ = norm_ = std::sqrt(dot(basis_, search_));
    }

    void iterate() {
        system_.apply(search_, product_);
        const double diagonal = dot(product_, search_) / (norm_ * norm_);
        system_.for_each_node([&](std::size_t node) {
            old_basis_[node] = product_[node] * (1 / norm_) - diagonal / norm_ * basis_[node] -
                               norm_ / old_norm_ * old_basis_[node];
        });
        std::swap(basis_, old_basis_);
        system_.precondition(basis_, product_);
        const double new_norm = std::sqrt(std::max(dot(basis_, product_), 0.0));

        // A Givens rotation extends the QR factors of the tridiagonal Lanczos matrix.
        const double lead = cosine_ * diagonal - old_cosine_ * sine_ * norm_;
        const double pivot = std::hypot(lead, new_norm);
        const double above = sine_ * diagonal + old_cosine_ * cosine_ * norm_;
        const double two_above = old_sine_ * norm_;
        old_cosine_ = std::exchange(cosine_, lead / pivot);
        old_sine_ = std::exchange(sine_, new_norm / pivot);
        system_.for_each_node([&](std::size_t node) {
            old_direction_[node] = (search_[node] * (1 / norm_) - two_above * old_direction_[node] -
                                    above * direction_[node]) *
                                   (1 / pivot);
            solution_[node] += cosine_ * residual_ * old_direction_[node];
        });
        std::swap(direction_, old_direction_);
        std::swap(search_, product_);
        residual_ *= -sine_;
        old_norm_ = std::exchange(norm_, new_norm);
    }

    [[nodiscard]] const StokesField& solution() const { return solution_; }
    [[nodiscard]] double residual() const { return std::abs(residual_); }

    /// The flow by the variational formula, whose error is the square of the field's.
    double flow() {
        system_.apply(solution_, product_);
        return 2 * system_.inflow(solution_) - dot(solution_, product_);
    }

private:
    StokesSystem& system_;
    StokesField solution_;
    StokesField basis_;
    StokesField old_basis_;
    StokesField search_;
    StokesField product_;
    StokesField direction_;
    StokesField old_direction_;
    double norm_ = 0;
    double old_norm_ = 1;
    double residual_ = 0;
    double cosine_ = 1;
    double old_cosine_ = 1;
    double sine_ = 0;
    double old_sine_ = 0;
};

/// `micro_permeability` is in voxels². With 0, only the resolved pores are open.
StokesFlow solve(const Rock& rock, double micro_permeability, Axis axis,
                 const StokesOptions& options, const Job& job) {
    const Shape shape = rock.shape();
    const PoreClusters clusters(micro_permeability > 0 ? rock.open_voxels() : rock.pores(),
                                job.part(0, 0.02));
    const auto voxels = static_cast<double>(clusters.spanning_voxels(axis));
    StokesFlow result;
    if (voxels == 0) {
        return result;
    }
    require_memory(stokes_bytes_per_pore_voxel * voxels + 4 * static_cast<double>(count(shape)),
                   text("Stokes flow through {} voxels", shape));
    Array3<std::uint8_t> phases = clusters.spanning_pores(axis);
    std::ranges::transform(phases.values(), rock.labels().values(), phases.values().begin(),
                           std::multiplies());
    StokesSystem system(std::exchange(phases, {}), micro_permeability, axis, job.part(0.02, 0.1));
    MinimumResidual solver(system);
    const double first_residual = solver.residual();
    double done = 0;
    do {
        if (result.iterations++ == options.max_iterations) {
            throw std::runtime_error(text("Stokes flow did not converge in {} iterations: the "
                                          "residual is {:g}, and the tolerance {:g}.",
                                          options.max_iterations, result.residual,
                                          options.tolerance));
        }
        job.part(0.1, 1).report(done);
        solver.iterate();
        const double inflow = system.inflow(solver.solution());
        const double flow = std::max(inflow, std::numeric_limits<double>::min());
        result.residual = solver.residual() / std::sqrt(flow);
        result.imbalance = std::abs(inflow - system.outflow(solver.solution())) / flow;
        const double fallen = std::log(first_residual / solver.residual());
        const double to_fall = std::log(std::max(result.residual / options.tolerance, 1.0));
        done = std::max(done, fallen / (fallen + to_fall));
    } while (!(std::max(result.residual, result.imbalance) <= options.tolerance));

    const auto length = static_cast<double>(shape[axis]);
    result.percolates = true;
    result.permeability_m2 = solver.flow() * length * length / static_cast<double>(count(shape)) *
                             rock.voxel_m() * rock.voxel_m();
    return result;
}

} // namespace

Parameters parameters(StokesOptions& options) {
    return {Parameter(&options.tolerance, "tolerance", "Tolerance",
                      "The relative residual at which the Stokes solver stops.")
                .from(1e-5, 0.1, 0.001),
            Parameter(&options.max_iterations, "max_iterations", "Iterations",
                      "The number of iterations after which the Stokes solver gives up.")
                .from(1, 1e9, 100)};
}

StokesFlow solve_stokes(const Rock& rock, Axis axis, const StokesOptions& options, const Job& job) {
    // In voxels². With less, single precision loses the microporous rock beside a pore.
    constexpr double least = 1e-5;
    require_in_range(options);
    const std::optional<double> known = rock.micro().permeability_m2;
    if (!rock.has_two_phases() && !known) {
        throw InputError("Stokes-Brinkman flow needs the permeability of the microporous phase. "
                         "Give it with {}.",
                         Key{"micro_k_mD"});
    }
    const double micro =
        rock.has_two_phases() ? 0 : known.value_or(0) / (rock.voxel_m() * rock.voxel_m());
    if (micro == 0 || micro >= least) {
        return solve(rock, micro, axis, options, job);
    }
    // So far below the k of any resolved throat, the rock's k is linear in it.
    const double without = solve(rock, 0, axis, options, job.part(0, 0.2)).permeability_m2;
    StokesFlow flow = solve(rock, least, axis, options, job.part(0.2, 1));
    flow.permeability_m2 = std::lerp(without, flow.permeability_m2, micro / least);
    return flow;
}

} // namespace arenite
