#pragma once

#include "flow/displacement/displacement.h"
#include "flow/flow_settings.h"

#include <optional>

namespace arenite {

/// Gas advances by the easiest element within reach. Water leaves through centres or corners, and
/// is trapped once it cannot.
class Drainage {
public:
    /// The medium must outlive this.
    Drainage(const Medium& medium, Flood flood, double receding_angle,
             std::optional<double> max_curvature);

    [[nodiscard]] const Medium& medium() const { return medium_; }
    [[nodiscard]] Flood flood() const { return flood_; }
    [[nodiscard]] double receding_angle() const { return receding_angle_; }
    [[nodiscard]] const Displacement& order() const { return order_; }
    [[nodiscard]] Occupancy occupancy(int element, State state) const;

private:
    const Medium& medium_;
    Flood flood_;
    double receding_angle_;
    Displacement order_;
};

/// The least at which gas crosses the sample. It is 0 if nothing does.
double crossing_curvature(const Medium& medium, double receding_angle);

} // namespace arenite
