#pragma once

namespace arenite {

/// The fluids in one element, as shares of its volume and of its conductance.
struct Occupancy {
    double gas = 0;
    double water_conductance = 1;
    double gas_conductance = 0;
};

/// A meniscus in a corner stays pinned where drainage left it, and its angle with the wall hinges
/// as the curvature falls. It moves again once that is the advancing angle.
struct Wetting {
    double receding_angle = 0;
    double advancing_angle = 0;
    /// The highest that the element has seen.
    double drained_curvature = 0;
    /// For corners in voxels: CrossSection::corner_ball() at the advancing angle.
    double corner_ball = 1;
};

} // namespace arenite
