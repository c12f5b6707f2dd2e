#pragma once

#include "flow/displacement/drainage.h"
#include "flow/network/network_box.h"

namespace arenite {

/// Water returns as Pc falls to zero, by piston advance, snap-off and cooperative pore filling. Gas
/// is trapped once it has no way out.
class Imbibition {
public:
    /// Starts where `drainage`, which must outlive this, had reached `drained`. `permeability`,
    /// in the network's units, sets the scale of cooperative filling where there are no voxels.
    Imbibition(const Drainage& drainage, State drained, const NetworkBox& box,
               double advancing_angle, double permeability);

    [[nodiscard]] const Medium& medium() const { return drainage_.medium(); }
    [[nodiscard]] const Displacement& order() const { return order_; }
    [[nodiscard]] Occupancy occupancy(int element, State state) const;
    /// In the box.
    [[nodiscard]] double residual_gas() const { return residual_gas_; }

private:
    class Front;

    [[nodiscard]] bool starts_with_gas(int element) const {
        return drainage_.order().filled_at[element] <= drained_.step;
    }
    [[nodiscard]] Wetting wetting(int element) const;

    const Drainage& drainage_;
    State drained_;
    double advancing_angle_;
    double corner_ball_;
    Displacement order_;
    double residual_gas_ = 0;
};

} // namespace arenite
