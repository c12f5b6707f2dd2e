#include "flow/representative_volume.h"

#include "base/grid.h"
#include "flow/extraction.h"
#include "flow/network_flow.h"

namespace arenite {

std::vector<SubsampleResult> representative_volume(const Rock& rock, Axis axis, const Job& job) {
    constexpr Index sizes = 8;
    const Shape whole = rock.pores->shape();
    std::vector<SubsampleResult> results;
    for (Index eighths = 1; eighths <= sizes; ++eighths) {
        // The work up to a size grows as its fourth power.
        const auto done = [](Index size) {
            return static_cast<double>(size * size * size * size) / 4096;
        };
        const Shape shape = (whole * eighths + Shape{sizes - 1, sizes - 1, sizes - 1}) / sizes;
        const Point corner = (whole - shape) / 2;
        const Rock part = make_rock(rock.pores->crop({corner, corner + shape}), rock.voxel_m);
        const PoreNetwork network =
            extract_network(part, axis, job.part(done(eighths - 1), done(eighths)));
        results.push_back(
            {shape, porosity(*part.pores), single_phase_flow(network).permeability_m2});
    }
    return results;
}

} // namespace arenite
