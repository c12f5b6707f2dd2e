#pragma once

#include "flow/displacement.h"

#include <optional>

namespace arenite {

/// Gas enters from the inlet, always by the easiest element within reach. Water leaves by the
/// outlet, through centres or corners, and is trapped once it cannot.
class Drainage {
public:
    /// The medium must outlive this.
    Drainage(const Medium& medium, double receding_angle, std::optional<double> max_curvature);

    [[nodiscard]] const Medium& medium() const { return medium_; }
    [[nodiscard]] double receding_angle() const { return receding_angle_; }
    [[nodiscard]] const Displacement& order() const { return order_; }
    [[nodiscard]] Occupancy occupancy(int element, State state) const;

private:
    const Medium& medium_;
    double receding_angle_;
    Displacement order_;
};

} // namespace arenite
