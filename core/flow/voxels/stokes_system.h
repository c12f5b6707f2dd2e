#pragma once

#include "base/rock.h"
#include "flow/network/pore_index.h"
#include "flow/voxels/multigrid.h"

#include <memory>

namespace arenite {

/// Stokes flow on a staggered grid, for unit viscosity and a unit drop of pressure along an axis.
/// The nodes are the pore voxels, and one more layer before the inlet that holds the inflow. Walls
/// lie on the voxels' faces and on the four sides. Microporous voxels are nodes too, with
/// Brinkman's drag.
///
/// A field has at each node the velocities on its far faces along z, y and x, then its pressure.
class StokesSystem {
public:
    using Exact = Eigen::Array4d;

    /// `micro_permeability` is in voxels², and 0 if no voxel is microporous.
    /// Every node must belong to a cluster that spans `axis`, or the system is singular. `job`
    /// can also cancel every later operation, since one on a large rock takes seconds.
    StokesSystem(Array3<std::uint8_t> phases, double micro_permeability, Axis axis, const Job& job);

    [[nodiscard]] std::size_t nodes() const { return matrix_.size(); }
    [[nodiscard]] const Job& job() const { return job_; }

    /// No flow, and a pressure that falls evenly from the inlet to the outlet.
    [[nodiscard]] std::vector<Exact> first_guess() const;

    /// Adds the operator times `field`, with the factor `gain`, to `result` times `keep`. Returns
    /// field · operator · field. The operator is symmetric and indefinite: momentum in the velocity
    /// lanes, and mass in the last.
    double apply(const LaneField& field, float gain, float keep, LaneField& result) const;
    /// Sets `residual` to the inlet's push less the operator times `field`. Returns the flow by the
    /// variational formula, whose error is the square of the field's.
    double find_residual(const std::vector<Exact>& field, LaneField& residual) const;
    /// A positive definite stand-in for the inverse. Returns residual · result.
    double precondition(const LaneField& residual, LaneField& result);

    /// The inflow and the outflow.
    template <typename Value>
    [[nodiscard]] Eigen::Array2d end_flows(const std::vector<Value>& field) const {
        Eigen::Array2d flows = Eigen::Array2d::Zero();
        for (const End& end : ends_) {
            flows[end.is_inlet ? 0 : 1] += field[end.node][lane_];
        }
        return flows;
    }

    /// Of the nodes, with the inlet's layer.
    [[nodiscard]] const PoreIndex& index() const { return *index_; }
    /// Visits each node's point, its number in index() and its place in a field.
    template <typename Visit>
    void for_each_node(const Visit& visit) const;

private:
    /// A node whose face on the inlet or the outlet has half a control volume. The matrix gives it
    /// a whole one, which is near enough for the preconditioner.
    struct End {
        int node;
        bool is_inlet;
        /// The part of its diagonal that is from the links across the flow.
        float across;
    };

    template <typename Value>
    [[nodiscard]] Value row_times(std::size_t node, const std::vector<Value>& field) const;
    /// What the row of an end has too much, in the lane of the flow.
    template <typename Value>
    [[nodiscard]] double excess_at(const End& end, const std::vector<Value>& field) const;

    Job job_;
    Axis axis_;
    int lane_;
    std::unique_ptr<PoreIndex> index_;
    /// For each slice, the numbers of even and of odd nodes before it.
    std::vector<std::array<int, 2>> before_slice_;
    VoxelMatrix matrix_;
    std::vector<End> ends_;
    std::unique_ptr<Multigrid> multigrid_;
};

template <typename Visit>
void StokesSystem::for_each_node(const Visit& visit) const {
    tbb::parallel_for(Index{0}, index().shape().z, [&](Index z) {
        job_.check();
        std::array next{before_slice_[z][0], before_slice_.back()[0] + before_slice_[z][1]};
        index().for_each_in_slice(
            z, [&](Point at, int number) { visit(at, number, next[(at.z + at.y + at.x) % 2]++); });
    });
}

} // namespace arenite
