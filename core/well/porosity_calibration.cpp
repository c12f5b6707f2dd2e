#include "well/porosity_calibration.h"

#include "base/text.h"

#include <cmath>
#include <numeric>

namespace arenite {

void PorosityCalibration::fit() {
    if (from.empty()) {
        return;
    }
    const auto ties = static_cast<double>(from.size());
    const double mean_from = std::reduce(from.begin(), from.end()) / ties;
    const double mean_to = std::reduce(to.begin(), to.end()) / ties;
    const double xx = std::inner_product(from.begin(), from.end(), from.begin(), 0.0) -
                      ties * mean_from * mean_from;
    const double xy =
        std::inner_product(from.begin(), from.end(), to.begin(), 0.0) - ties * mean_from * mean_to;
    const double yy =
        std::inner_product(to.begin(), to.end(), to.begin(), 0.0) - ties * mean_to * mean_to;
    slope = 1;
    if (ties >= 3 && xx > 0) {
        // A log averages half a metre, so a plug differs from it by two porosity units at best.
        const double scatter =
            std::max(std::sqrt(std::max(yy - xy * xy / xx, 0.0) / (ties - 2)), 0.02);
        // A slope far from 1 tells of a poor depth match, and would wipe out the log's tight beds.
        slope = scatter / std::sqrt(xx) <= 0.2 ? std::clamp(xy / xx, 0.8, 1.25) : 1;
    }
    intercept = mean_to - slope * mean_from;
}

std::string PorosityCalibration::describe(const char* source, const char* tie) const {
    return text("{:.3f} x {} {:+.4f}, from {} {}{}", slope, source, intercept, from.size(), tie,
                from.size() == 1 ? "" : "s");
}

} // namespace arenite
