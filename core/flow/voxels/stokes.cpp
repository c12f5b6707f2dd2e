#include "flow/voxels/stokes.h"

#include "base/limits.h"
#include "flow/voxels/minimum_residual.h"
#include "flow/voxels/velocity_field.h"
#include "morphology/connectivity.h"

#include <cmath>

namespace arenite {

namespace {

/// In voxels². With less, single precision loses the microporous rock beside a pore.
constexpr double least_micro_permeability = 1e-5;

/// Returns the iterations and how well they have ended.
StokesFlow converge(MinimumResidual& solver, const StokesOptions& options, const Job& job) {
    StokesFlow result{.percolates = true};
    const auto has_converged = [&] {
        const Eigen::Array2d ends = solver.end_flows();
        const double flow = std::max(ends[0], std::numeric_limits<double>::min());
        result.residual = solver.residual() / std::sqrt(flow);
        result.imbalance = std::abs(ends[0] - ends[1]) / flow;
        return std::max(result.residual, result.imbalance) <= options.tolerance;
    };
    const double first_residual = solver.residual();
    for (double done = 0; result.iterations < options.max_iterations;) {
        job.report(done);
        solver.iterate();
        ++result.iterations;
        if (has_converged() || solver.is_spent()) {
            solver.refine();
            if (has_converged()) {
                return result;
            }
        }
        const double fallen = std::log(first_residual / solver.residual());
        const double to_fall = std::log(std::max(result.residual / options.tolerance, 1.0));
        done = std::max(done, fallen / (fallen + to_fall));
    }
    throw std::runtime_error(text("Stokes flow did not converge in {} iterations: the residual is "
                                  "{:g}, and the tolerance {:g}.",
                                  options.max_iterations, result.residual, options.tolerance));
}

VelocityField velocity_of(const StokesSystem& system, const MinimumResidual& solver, Axis axis) {
    const Shape shape = system.index().shape();
    const double darcy_velocity =
        solver.flow() * static_cast<double>(shape[axis]) / static_cast<double>(count(shape));
    std::vector<Zyx<float>> far_faces(system.nodes());
    system.for_each_node([&](Point, int number, int node) {
        const Lanes value = (solver.solution()[node] / darcy_velocity).cast<float>();
        far_faces[number] = {value[0], value[1], value[2]};
    });
    return {system.index(), std::move(far_faces), axis};
}

/// `micro_permeability` is in voxels². With 0, only the resolved pores are open.
StokesFlow solve(const Rock& rock, double micro_permeability, Axis axis,
                 const StokesOptions& options, const Job& job,
                 std::optional<VelocityField>* velocity = nullptr) {
    const Shape shape = rock.shape();
    Array3<std::uint8_t> phases;
    {
        const PoreClusters clusters(micro_permeability > 0 ? rock.open_voxels() : rock.pores(),
                                    job.part(0, 0.02));
        const auto voxels = static_cast<double>(clusters.spanning_voxels(axis));
        if (voxels == 0) {
            return {};
        }
        require_memory(stokes_bytes_per_pore_voxel * voxels + 4 * static_cast<double>(count(shape)),
                       text("Stokes flow through {} voxels", shape));
        phases = clusters.spanning_pores(axis);
    }
    std::ranges::transform(phases.values(), rock.labels().values(), phases.values().begin(),
                           std::multiplies());
    StokesSystem system(std::move(phases), micro_permeability, axis, job.part(0.02, 0.1));
    MinimumResidual solver(system);
    StokesFlow result = converge(solver, options, job.part(0.1, 1));
    if (velocity != nullptr) {
        *velocity = velocity_of(system, solver, axis);
    }
    const auto length = static_cast<double>(shape[axis]);

    result.permeability_m2 = solver.flow() * length * length / static_cast<double>(count(shape)) *
                             rock.voxel_m() * rock.voxel_m();
    return result;
}

/// In voxels², and 0 for rock with two phases.
double micro_permeability_of(const Rock& rock) {
    const std::optional<double> known = rock.micro().permeability_m2;
    if (!rock.has_two_phases() && !known) {
        throw InputError("Stokes-Brinkman flow needs the permeability of the microporous phase. "
                         "Give it with {}.",
                         Key{"micro_k_mD"});
    }
    return rock.has_two_phases() ? 0 : known.value_or(0) / (rock.voxel_m() * rock.voxel_m());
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
    constexpr double least = least_micro_permeability;
    require_in_range(options);
    const double micro = micro_permeability_of(rock);
    if (micro == 0 || micro >= least) {
        return solve(rock, micro, axis, options, job);
    }
    // So far below the k of any resolved throat, the rock's k is linear in it.
    const double without = solve(rock, 0, axis, options, job.part(0, 0.2)).permeability_m2;
    StokesFlow flow = solve(rock, least, axis, options, job.part(0.2, 1));
    flow.permeability_m2 = std::lerp(without, flow.permeability_m2, micro / least);
    return flow;
}

VelocityField stokes_velocity(const Rock& rock, Axis axis, const StokesOptions& options,
                              const Job& job) {
    require_in_range(options);
    const double micro = micro_permeability_of(rock);
    std::optional<VelocityField> velocity;
    solve(rock, micro == 0 ? 0 : std::max(micro, least_micro_permeability), axis, options, job,
          &velocity);
    if (!velocity) {
        throw InputError("No pore path crosses the rock along {}, so nothing flows.", name(axis));
    }
    return std::move(*velocity);
}

} // namespace arenite
