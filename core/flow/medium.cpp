#include "flow/medium.h"

#include <numeric>

namespace arenite {

Medium::Medium(const PoreNetwork& network)
    : network_(network), pore_volume_(network.bound_water_volume), starts_(network.elements() + 1) {
    for (int element = 0; element < elements(); ++element) {
        sections_.emplace_back(network.element(element));
        pore_volume_ += network.element(element).volume;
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

} // namespace arenite
