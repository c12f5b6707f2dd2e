#include "flow/voxels/voxel_flow.h"

#include "base/grid.h"
#include "base/limits.h"
#include "flow/voxels/stokes.h"

#include <cmath>

namespace arenite {

namespace {

/// The curvature of a sphere in a throat over that at which the throat snaps off. It is about 3 in
/// sandstone at an angle of 50°.
double snap_off_ratio(const Medium& medium, const Fluids& fluids) {
    // Past this, snap-off comes after every retreat anyway.
    constexpr double largest = 100;
    const Wetting drained{fluids.receding_angle, fluids.advancing_angle(), 1e3};
    return std::min(2 * std::cos(fluids.advancing_angle()) /
                        medium.mean_section().snap_off_curvature(drained),
                    largest);
}

} // namespace

/// Measures k_r in the box. Each phase meets the other as a wall.
class VoxelFlood::Gauge {
public:
    Gauge(const PoreMask& pores, Axis axis, const Box& box, const Job& job)
        : axis_(axis), box_(box), pores_(pores.crop(box)), full_(permeability(pores_, job)) {}

    void add_row(FlowCurves& curves, const GasRanks& ranks, int rank, double sg, double pc_Pa,
                 const Job& job) const {
        PoreMask gas(pores_.shape());
        PoreMask brine = pores_;
        for_each_point(gas.shape(), [&](Point at) {
            gas[at] = ranks[box_.begin + at] >= rank ? 1 : 0;
            brine[at] -= gas[at];
        });
        curves.sw.push_back(1 - sg);
        curves.pc_Pa.push_back(pc_Pa);
        curves.krw.push_back(std::min(permeability(brine, job.part(0, 0.5)) / full_, 1.0));
        curves.krg.push_back(
            rank == trapped_rank ? 0 : std::min(permeability(gas, job.part(0.5, 1)) / full_, 1.0));
    }

private:
    [[nodiscard]] double permeability(const PoreMask& phase, const Job& job) const {
        return solve_stokes(Rock(phase, 1), axis_, {.tolerance = voxel_method_tolerance}, job)
            .permeability_m2;
    }

    Axis axis_;
    Box box_;
    PoreMask pores_;
    double full_;
};

VoxelFlood::VoxelFlood(const Rock& rock, const Medium& medium, const FlowSettings& settings,
                       const Job& job)
    : rock_(rock), axis_(medium.network().axis), settings_(settings),
      snap_off_ratio_(snap_off_ratio(medium, settings.fluids)),
      displacement_(rock.pores(), axis_, settings.box.flood(), job),
      entry_pc_Pa_(
          capillary_pressure(displacement_.crossing_radius(), settings.fluids.receding_angle)),
      largest_pc_Pa_(settings.largest_pc(entry_pc_Pa_)) {
    const std::vector<Rest>& rests = displacement_.rests();
    rests_ = {rests.begin(), std::ranges::find_if(rests, [&](const Rest& rest) {
                  return largest_pc_Pa_ &&
                         capillary_pressure(rest.radius, settings.fluids.receding_angle) >
                             *largest_pc_Pa_;
              })};
}

double VoxelFlood::capillary_pressure(double radius, double angle) const {
    return 2 * settings_.fluids.tension() * std::cos(angle) / (radius * rock_.voxel_m());
}

GasRanks VoxelFlood::gas_ranks(Process process, const Job& job) const {
    const int last = rests_.empty() ? trapped_rank : rests_.back().rank;
    if (process == Process::imbibition) {
        return displacement_.imbibe(last, snap_off_ratio_, job);
    }
    GasRanks ranks = displacement_.drain(job);
    std::ranges::replace_if(ranks.values(), [&](int rank) { return rank < last; }, 0);
    return ranks;
}

/// The first, the last, and the nearest to each tenth of saturation.
std::vector<VoxelFlood::Rest> VoxelFlood::choose_rests(const RankedPores& drained) const {
    const auto saturation = [&](const Rest& rest) { return drained.gas_saturation(rest.rank); };
    std::vector<Rest> chosen{rests_.front()};
    for (int tenth = 1; tenth < 10; ++tenth) {
        const double wanted = tenth / 10.0;
        auto rest =
            std::ranges::lower_bound(rests_.begin(), rests_.end() - 1, wanted, {}, saturation);
        rest -= rest != rests_.begin() && wanted - saturation(rest[-1]) < saturation(*rest) - wanted
                    ? 1
                    : 0;
        // A row so close to another would not be worth its solves.
        constexpr double least_step = 0.04;
        if (saturation(*rest) > saturation(chosen.back()) + least_step &&
            saturation(*rest) < saturation(rests_.back()) - least_step) {
            chosen.push_back(*rest);
        }
    }
    if (rests_.size() > 1) {
        chosen.push_back(rests_.back());
    }
    return chosen;
}

TwoPhaseFlow VoxelFlood::curves(const BoundWater& bound, const Job& job) const {
    const Fluids& fluids = settings_.fluids;
    const PoreMask& pores = rock_.pores();
    const FlowCurves full_of_brine{{1}, {0}, {1}, {0}};
    TwoPhaseFlow flow{full_of_brine, full_of_brine, {{0}, {0}}, entry_pc_Pa_, bound};
    if (rests_.empty()) {
        return flow;
    }
    const Box box = settings_.box.voxels(pores.shape(), axis_);
    const Gauge gauge(pores, axis_, box, job.part(0, 0.08));
    GasRanks ranks = gas_ranks(Process::drainage, job);
    const RankedPores drained(ranks, pores, box);
    const std::vector<Rest> rests = choose_rests(drained);
    for (std::size_t row = 0; row < rests.size(); ++row) {
        const double share = 0.67 / static_cast<double>(rests.size());
        const double done = 0.08 + share * static_cast<double>(row);
        const auto [rank, radius] = rests[row];
        gauge.add_row(flow.drainage, ranks, rank, drained.gas_saturation(rank),
                      capillary_pressure(radius, fluids.receding_angle),
                      job.part(done, done + share));
    }
    FlowCurves& drainage = flow.drainage;
    drainage.pc_Pa.back() = largest_pc_Pa_.value_or(drainage.pc_Pa.back());

    // Every second rest, up to the last, whose ranks stay for the imbibition curves.
    for (std::size_t row = (rests.size() + 1) % 2; row < rests.size(); row += 2) {
        ranks = displacement_.imbibe(rests[row].rank, snap_off_ratio_, job);
        flow.trapping.initial.push_back(drained.gas_saturation(rests[row].rank));
        flow.trapping.residual.push_back(
            RankedPores(ranks, pores, box).gas_saturation(trapped_rank));
    }
    add_imbibition(flow, gauge, ranks, RankedPores(ranks, pores, box), job.part(0.75, 1));
    complete_curves(flow, settings_);
    return flow;
}

void VoxelFlood::add_imbibition(TwoPhaseFlow& flow, const Gauge& gauge, const GasRanks& ranks,
                                const RankedPores& imbibed, const Job& job) const {
    const FlowCurves& drainage = flow.drainage;
    FlowCurves& curves = flow.imbibition;
    curves = {{drainage.sw.back()},
              {drainage.pc_Pa.back()},
              {drainage.krw.back()},
              {drainage.krg.back()}};
    // Rows crowd towards the residual, where both curves bend.
    constexpr std::array mobile_shares{0.55, 0.3, 0.12, 0.0};
    const double residual = flow.trapping.residual.back();
    for (double done = 0; const double mobile : mobile_shares) {
        const int rank =
            mobile == 0
                ? trapped_rank
                : imbibed.rank_at(std::lerp(residual, flow.trapping.initial.back(), mobile));
        const double sg = imbibed.gas_saturation(rank);
        const double radius = VoxelDisplacement::radius_of_rank(imbibed.next_below(rank));
        const double share = 1.0 / mobile_shares.size();
        if (mobile == 0 || (1 - sg > curves.sw.back() && sg > residual)) {
            gauge.add_row(curves, ranks, rank, sg,
                          capillary_pressure(radius, settings_.fluids.advancing_angle()),
                          job.part(done, done + share));
        }
        done += share;
    }
}

void require_memory_for_voxels(const Rock& rock) {
    const auto voxels = static_cast<double>(rock.pores().size());
    require_memory((stokes_bytes_per_pore_voxel + 60) * porosity(rock.pores()) * voxels +
                       20 * voxels,
                   text("k_r on {} voxels", rock.shape()));
}

} // namespace arenite
