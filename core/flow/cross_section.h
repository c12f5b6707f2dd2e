#pragma once

#include "flow/network.h"

namespace arenite {

/// What is left of an element to the water in its corners, as shares of the whole.
struct CornerWater {
    double area = 0;
    double conductance = 0;
};

/// A meniscus in a corner stays pinned where drainage left it, and its angle with the wall hinges
/// as the curvature falls. It moves again once that is the advancing angle.
struct Wetting {
    double receding_angle = 0;
    double advancing_angle = 0;
    /// The highest that the element has seen.
    double drained_curvature = 0;
};

/// An element's section as a triangle, square or circle of the same shape factor. The formulas are
/// those of Mason and Morrow 1991, Patzek 2001, and Valvatne and Blunt 2004. Angles are in radians,
/// and a curvature is Pc / tension, in the inverse of the element's unit of length.
class CrossSection {
public:
    explicit CrossSection(const Element& element);

    [[nodiscard]] double area() const { return area_; }
    /// Flow rate · viscosity / pressure gradient, when one fluid fills it.
    [[nodiscard]] double conductance() const;

    [[nodiscard]] bool holds_corner_water(double contact_angle) const;
    /// The curvature at which gas enters.
    [[nodiscard]] double entry_curvature(double receding_angle) const;
    /// The curvature at which water pushes the gas out from one end.
    [[nodiscard]] double piston_curvature(const Wetting& wetting) const;
    /// The curvature at which the corners' water meets and cuts the gas; 0 if it never does.
    [[nodiscard]] double snap_off_curvature(const Wetting& wetting) const;

    [[nodiscard]] CornerWater corner_water(double curvature, const Wetting& wetting) const;

private:
    [[nodiscard]] std::span<const double> half_angles() const {
        return std::span(half_angles_).first(corners_);
    }

    double radius_;
    double shape_factor_;
    double area_;
    /// In rising order.
    std::array<double, 4> half_angles_{};
    std::size_t corners_ = 0;
};

} // namespace arenite
