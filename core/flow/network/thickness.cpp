#include "flow/network/thickness.h"

#include "morphology/distance_map.h"

#include <cmath>

namespace arenite {

namespace {

struct Classes {
    /// No sum of three squares is 7.
    std::vector<int> first_squared{1, 2, 3, 4, 5, 6, 8, 9};
    std::vector<double> radii;

    Classes() {
        while (first_squared.back() <= max_distance_squared) {
            first_squared.push_back(static_cast<int>(std::ceil(1.2 * first_squared.back())));
        }
        for (const int squared : first_squared) {
            radii.push_back(inscribed_radius(std::sqrt(squared)));
        }
    }
};

const Classes classes;

} // namespace

int class_of_ball(int distance_squared) {
    const std::vector<int>& firsts = classes.first_squared;
    return static_cast<int>(std::upper_bound(firsts.begin() + 1, firsts.end(), distance_squared) -
                            firsts.begin() - 1);
}

double radius_of_class(int thickness_class) {
    return classes.radii[thickness_class];
}

double class_of_radius(double radius) {
    const std::vector<double>& radii = classes.radii;
    const auto above = std::upper_bound(radii.begin() + 1, radii.end() - 1, radius);
    return static_cast<double>(above - radii.begin() - 1) +
           std::clamp((radius - above[-1]) / (*above - above[-1]), 0.0, 1.0);
}

} // namespace arenite
