#include "flow/sizes.h"

#include "base/grid.h"
#include "flow/extraction.h"
#include "flow/network_flow.h"

namespace arenite {

namespace {

SizeDistribution distribution_of(const std::vector<Element>& elements, double unit_m) {
    if (elements.empty()) {
        return {};
    }
    constexpr std::size_t bins = 24;
    const double width = std::ranges::max(elements, {}, &Element::radius).radius / bins;
    double volume = 0;
    for (const Element& element : elements) {
        volume += element.volume;
    }
    SizeDistribution sizes{{}, std::vector<double>(bins), std::vector<double>(bins)};
    for (std::size_t bin = 0; bin < bins; ++bin) {
        sizes.radius_m.push_back((static_cast<double>(bin) + 0.5) * width * unit_m);
    }
    for (const Element& element : elements) {
        const std::size_t bin =
            std::min(static_cast<std::size_t>(element.radius / width), bins - 1);
        sizes.number_share[bin] += 1 / static_cast<double>(elements.size());
        sizes.volume_share[bin] += volume > 0 ? element.volume / volume : 0;
    }
    return sizes;
}

} // namespace

SizeDistribution pore_sizes(const PoreNetwork& network) {
    return distribution_of({network.pores.begin(), network.pores.end()}, network.unit_m);
}

SizeDistribution throat_sizes(const PoreNetwork& network) {
    std::vector<Element> inner;
    std::ranges::copy_if(network.throats, std::back_inserter(inner),
                         [](const Throat& throat) { return std::ranges::min(throat.pores) >= 0; });
    return distribution_of(inner, network.unit_m);
}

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
