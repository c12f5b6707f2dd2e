#pragma once

#include "base/job.h"
#include "base/rock.h"
#include "flow/voxels/multigrid.h"

namespace arenite {

/// At each node, the velocities on its far faces along z, y and x, then its pressure. The last
/// entry of a field belongs to no node and stays zero.
using StokesValue = Eigen::Array4d;
using StokesField = std::vector<StokesValue>;

/// Stokes flow on a staggered grid, for unit viscosity and a unit drop of pressure along an axis.
/// The nodes are the pore voxels, and one more layer before the inlet that holds the inflow. Walls
/// lie on the voxels' faces and on the four sides. Microporous voxels are nodes too, with
/// Brinkman's drag.
class StokesSystem {
public:
    /// `micro_permeability` is in voxels², and 0 if no voxel is microporous.
    /// Every node must belong to a cluster that spans `axis`, or the system is singular. `job`
    /// can also cancel every later operation, since one on a large rock takes seconds.
    StokesSystem(const Array3<std::uint8_t>& phases, double micro_permeability, Axis axis,
                 const Job& job);

    [[nodiscard]] std::size_t nodes() const { return neighbours_.size(); }
    template <typename Work>
    void for_each_node(const Work& work) const {
        parallel_nodes(nodes(), job_, work);
    }

    [[nodiscard]] StokesField zero_field() const;
    /// The push of the inlet's pressure.
    [[nodiscard]] StokesField forcing() const;

    /// The symmetric, indefinite operator: momentum in the velocity lanes, mass in the last.
    void apply(const StokesField& field, StokesField& result) const;
    /// A positive definite stand-in for the inverse.
    void precondition(const StokesField& residual, StokesField& result);

    [[nodiscard]] double inflow(const StokesField& field) const;
    [[nodiscard]] double outflow(const StokesField& field) const;

private:
    struct Neighbours {
        std::array<int, 3> before;
        std::array<int, 3> after;
    };

    Job job_;
    int lane_;
    std::vector<Neighbours> neighbours_;
    std::vector<int> inlet_nodes_;
    std::vector<int> outlet_nodes_;
    std::unique_ptr<Multigrid> multigrid_;
};

} // namespace arenite
