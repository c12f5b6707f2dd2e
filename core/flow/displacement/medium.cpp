#include "flow/displacement/medium.h"

#include <cmath>
#include <numeric>

namespace arenite {

Medium::Medium(const PoreNetwork& network) : network_(network), starts_(network.elements() + 1) {
    for (int element = 0; element < elements(); ++element) {
        sections_.emplace_back(network.element(element));
        if (!network.thickness.empty()) {
            corners_.emplace_back(network.thickness[element], network.is_pore(element));
        }
        pore_volume_ += volume(element);
        darcy_volume_ += is_darcy(element) ? volume(element) : 0;
    }
    double area = 0;
    for (int throat = network.element_of_throat(0); throat < elements() && !is_darcy(throat);
         ++throat) {
        area += sections_[throat].area();
        mean_shape_factor_ = std::lerp(mean_shape_factor_, network.element(throat).shape_factor,
                                       sections_[throat].area() / area);
    }
    const auto for_each_link = [&](const auto& visit) {
        for (std::size_t throat = 0; throat < network.throats.size(); ++throat) {
            for (const int pore : network.throats[throat].pores) {
                visit(network.element_of_throat(throat), pore);
                if (pore >= 0) {
                    visit(pore, network.element_of_throat(throat));
                }
            }
        }
    };
    for_each_link([&](int element, int /*neighbour*/) { ++starts_[element + 1]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    neighbours_.resize(starts_.back());
    std::vector<int> next = starts_;
    for_each_link([&](int element, int neighbour) { neighbours_[next[element]++] = neighbour; });
}

double Medium::volume(int element) const {
    if (!has_voxels() || is_darcy(element)) {
        return network_.element(element).volume;
    }
    return network_.is_pore(element) ? corners_[element].voxels() : 0;
}

Occupancy Medium::occupancy(int element, double curvature, const Wetting& wetting) const {
    if (!has_voxels()) {
        return sections_[element].occupancy(curvature, wetting);
    }
    if (is_darcy(element)) {
        return network_.darcy.occupancy(
            curvature, sections_[element].entry_curvature(wetting.receding_angle), wetting);
    }
    // Gas enters behind a spherical meniscus. Water returns along the corners, where the meniscus
    // is a cylinder, and stays pinned until that would be wider.
    double radius =
        2 * std::cos(wetting.receding_angle) / std::max(curvature, wetting.drained_curvature);
    if (curvature < wetting.drained_curvature) {
        radius = std::max(radius, wetting.corner_ball / std::max(curvature, 1e-9));
    }
    return corners_[element].occupancy(std::min(radius, network_.element(element).radius));
}

Faces Medium::faces(int element) const {
    if (network_.is_pore(element)) {
        return network_.pores[element].sides;
    }
    return (touches(element, inlet) ? inlet_end : 0) | (touches(element, outlet) ? outlet_end : 0);
}

} // namespace arenite
