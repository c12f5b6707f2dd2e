#include "flow/network/representative_volume.h"

#include "base/grid.h"
#include "flow/network/extraction.h"
#include "flow/network/network_flow.h"

namespace arenite {

std::vector<SubsampleResult> representative_volume(const Rock& rock, Axis axis, const Job& job) {
    constexpr Index sizes = 8;
    const Shape whole = rock.shape();
    std::vector<SubsampleResult> results;
    for (Index eighths = 1; eighths <= sizes; ++eighths) {
        // The work up to a size grows as its fourth power.
        const auto done = [](Index size) {
            return static_cast<double>(size * size * size * size) / 4096;
        };
        const Shape shape = (whole * eighths + Shape{sizes - 1, sizes - 1, sizes - 1}) / sizes;
        const Point corner = (whole - shape) / 2;
        const Rock part = rock.crop({corner, corner + shape});
        const PoreNetwork network =
            extract_network(part, axis, job.part(done(eighths - 1), done(eighths)));
        results.push_back(
            {shape, total_porosity(part), single_phase_flow(network).permeability_m2});
    }
    return results;
}

} // namespace arenite
