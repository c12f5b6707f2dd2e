#pragma once

#include "flow/displacement/occupancy.h"
#include "flow/network/network.h"

namespace arenite {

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

    /// The radius, times the curvature, of a ball that leaves the corners as much water as menisci
    /// at this angle do.
    [[nodiscard]] double corner_ball(double contact_angle) const;
    /// With gas in the centre.
    [[nodiscard]] Occupancy occupancy(double curvature, const Wetting& wetting) const;

private:
    [[nodiscard]] double corner_areas(double contact_angle) const;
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
