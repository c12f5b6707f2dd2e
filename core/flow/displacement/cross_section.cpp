#include "flow/displacement/cross_section.h"

#include <cmath>
#include <numbers>
#include <utility>

namespace arenite {

namespace {

using std::numbers::pi;
using std::numbers::sqrt3;

constexpr double equilateral = sqrt3 / 36;
constexpr double roundest_square = 0.07;

/// A shape factor leaves one angle of a triangle free. This takes the middle of its range.
std::array<double, 4> triangle_half_angles(double shape_factor) {
    const double third = std::acos(std::max(-12 * sqrt3 * shape_factor, -1.0)) / 3;
    const double middle = (std::atan(2 * std::cos(third + 4 * pi / 3) / sqrt3) +
                           std::atan(2 * std::cos(third) / sqrt3)) /
                          2;
    const double sine = std::sin(middle) * (std::tan(middle) + 4 * shape_factor) /
                        (std::tan(middle) - 4 * shape_factor);
    const double sharpest = (std::asin(std::min(sine, 1.0)) - middle) / 2;
    return {sharpest, middle, pi / 2 - sharpest - middle, 0};
}

bool holds_water(double half_angle, double contact_angle) {
    return contact_angle + half_angle < pi / 2 - 1e-3;
}

double hinged_angle(double half_angle, double curvature, const Wetting& wetting) {
    if (curvature >= wetting.drained_curvature) {
        return wetting.receding_angle;
    }
    const double pinned = std::cos(wetting.receding_angle + half_angle) / wetting.drained_curvature;
    return std::min(std::acos(pinned * curvature) - half_angle, wetting.advancing_angle);
}

/// The area of water in a corner, over the squared radius of its meniscus.
double corner_area(double half_angle, double contact_angle) {
    const double arc = pi / 2 - contact_angle - half_angle;
    return arc > 0 ? std::cos(contact_angle) * std::sin(arc) / std::sin(half_angle) - arc : 0;
}

/// The conductance of that water, over the square of its area.
double corner_conductance(double half_angle, double contact_angle) {
    const double arc = pi / 2 - contact_angle - half_angle;
    const double half_perimeter = std::sin(arc) / std::sin(half_angle) + arc;
    const double shape = corner_area(half_angle, contact_angle) / std::pow(2 * half_perimeter, 2);
    const double flat_shape =
        std::sin(half_angle) * std::cos(half_angle) / std::pow(2 * (1 + std::sin(half_angle)), 2);
    return 0.364 * shape + 0.28 * flat_shape;
}

} // namespace

CrossSection::CrossSection(const Element& element)
    : radius_(element.radius), shape_factor_(element.shape_factor) {
    if (shape_factor_ <= equilateral) {
        half_angles_ = triangle_half_angles(shape_factor_);
        corners_ = 3;
    } else if (shape_factor_ < roundest_square) {
        shape_factor_ = 1.0 / 16;
        half_angles_.fill(pi / 4);
        corners_ = 4;
    } else {
        shape_factor_ = 1 / (4 * pi);
    }
    area_ = radius_ * radius_ / (4 * shape_factor_);
}

double CrossSection::conductance() const {
    const double coefficient = corners_ == 3 ? 0.6 : corners_ == 4 ? 0.5623 : 0.5;
    return coefficient * shape_factor_ * area_ * area_;
}

bool CrossSection::holds_corner_water(double contact_angle) const {
    return corners_ > 0 && holds_water(half_angles_[0], contact_angle);
}

double CrossSection::corner_areas(double contact_angle) const {
    double corners = 0;
    for (const double half_angle : half_angles()) {
        corners += corner_area(half_angle, contact_angle);
    }
    return corners;
}

double CrossSection::corner_ball(double contact_angle) const {
    return corners_ > 0 ? std::sqrt(corner_areas(contact_angle) / corner_areas(0)) : 0;
}

double CrossSection::entry_curvature(double receding_angle) const {
    const double corners = corner_areas(receding_angle);
    const double cosine = std::cos(receding_angle);
    return (cosine + std::sqrt(std::max(cosine * cosine - 4 * shape_factor_ * corners, 0.0))) /
           radius_;
}

double CrossSection::piston_curvature(const Wetting& wetting) const {
    // The balance of work on the advancing meniscus, whose corners depend on its own curvature.
    const double cosine = std::cos(wetting.advancing_angle);
    double curvature = 2 * cosine / radius_;
    for (int iteration = 0; iteration < 12; ++iteration) {
        double gas_area = area_;
        double pull = cosine * 2 * area_ / radius_;
        for (const double half_angle : half_angles()) {
            if (holds_water(half_angle, wetting.receding_angle)) {
                const double angle = hinged_angle(half_angle, curvature, wetting);
                const double arc = pi / 2 - angle - half_angle;
                gas_area -= corner_area(half_angle, angle) / (curvature * curvature);
                pull += 2 * (arc - cosine * std::sin(arc) / std::sin(half_angle)) / curvature;
            }
        }
        if (gas_area <= 0 || pull <= 0) {
            break;
        }
        // The balance is a stationary point, so the next step would be the square of this one.
        if (const double before = std::exchange(curvature, pull / gas_area);
            std::abs(curvature - before) < 1e-3 * before) {
            break;
        }
    }
    return curvature;
}

double CrossSection::snap_off_curvature(const Wetting& wetting) const {
    if (!holds_corner_water(wetting.advancing_angle)) {
        return 0;
    }
    // The sharpest corner's meniscus runs along the wall to the next. That one has moved too, or
    // is still pinned; whichever meeting comes first counts.
    const double angle = wetting.advancing_angle;
    const auto wetted = [](double half_angle, double contact_angle) {
        return std::max(std::cos(contact_angle + half_angle), 0.0) / std::sin(half_angle);
    };
    const double wall = radius_ / std::tan(half_angles_[0]) + radius_ / std::tan(half_angles_[1]);
    const double pinned =
        wetted(half_angles_[1], wetting.receding_angle) / wetting.drained_curvature;
    return std::max((wetted(half_angles_[0], angle) + wetted(half_angles_[1], angle)) / wall,
                    wetted(half_angles_[0], angle) / (wall - pinned));
}

Occupancy CrossSection::occupancy(double curvature, const Wetting& wetting) const {
    // A pinned meniscus is all but flat well before Pc is zero.
    curvature = std::max(curvature, 1e-3 / radius_);
    double water = 0;
    double water_conductance = 0;
    for (const double half_angle : half_angles()) {
        if (holds_water(half_angle, wetting.receding_angle)) {
            const double angle = hinged_angle(half_angle, curvature, wetting);
            const double area = corner_area(half_angle, angle) / (curvature * curvature);
            water += area / area_;
            water_conductance +=
                corner_conductance(half_angle, angle) * area * area / conductance();
        }
    }
    // The gas has the element's conductance in proportion to its share of the section.
    const double gas = std::max(1 - water, 0.0);
    return {gas, std::min(water_conductance, 1.0), gas};
}

} // namespace arenite
