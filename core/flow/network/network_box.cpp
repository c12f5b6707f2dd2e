#include "flow/network/network_box.h"

#include "base/errors.h"

#include <cmath>
#include <limits>

namespace arenite {

namespace {

/// As a share of its element's conductance. Such a film is thinner than a molecule in any rock, and
/// the flow through a thinner one would be lost in rounding.
constexpr double thinnest_film = 1e-18;

} // namespace

std::vector<Conductor> conduits_of(const PoreNetwork& network, Stretches Throat::* resistances,
                                   const ConductanceShares& share) {
    std::vector<Conductor> conduits;
    conduits.reserve(network.throats.size());
    for (std::size_t index = 0; index < network.throats.size(); ++index) {
        const Throat& throat = network.throats[index];
        const std::array elements{throat.pores[0], network.element_of_throat(index),
                                  throat.pores[1]};
        double resistance = 0;
        bool open = true;
        for (std::size_t stretch = 0; stretch < elements.size() && open; ++stretch) {
            const double part = elements[stretch] < 0 ? 1.0 : share(elements[stretch]);
            open = part > 0;
            resistance += (throat.*resistances)[stretch] / std::max(part, thinnest_film);
        }
        conduits.push_back({throat.pores[0], throat.pores[1], open ? 1 / resistance : 0});
    }
    return conduits;
}

NetworkBox::NetworkBox(const Medium& medium, MeasuredBox box) : network_(medium.network()) {
    // A file's pores may lie a little past its ends, and belong to a box that reaches those.
    constexpr double endless = std::numeric_limits<double>::infinity();
    const double length = network_.extent[network_.axis];
    const double first = box.from > 0 ? box.from * length : -endless;
    const double last = box.to < 1 ? box.to * length : endless;
    const auto place_of = [&](int pore) {
        return pore == inlet    ? 0
               : pore == outlet ? length
                                : network_.pores[pore].centre[network_.axis];
    };
    const auto end_of = [&](int pore) {
        return place_of(pore) < first ? inlet : place_of(pore) > last ? outlet : pore;
    };
    const auto share_inside = [&](double a, double b) {
        const double inside = std::abs(std::clamp(a, first, last) - std::clamp(b, first, last));
        return a != b ? inside / std::abs(a - b) : a >= first && a <= last ? 1.0 : 0.0;
    };
    for (int pore = 0; network_.is_pore(pore); ++pore) {
        const Pore& own = network_.pores[pore];
        const double radius =
            own.darcy ? std::cbrt(own.volume / network_.darcy.porosity) / 2 : own.radius;
        volumes_.push_back(share_inside(std::max(place_of(pore) - radius, 0.0),
                                        std::min(place_of(pore) + radius, length)));
    }
    for (const Throat& throat : network_.throats) {
        const auto [a, b] = throat.pores;
        volumes_.push_back(share_inside(place_of(a), place_of(b)));
        // A conduit of no length would conduct without limit.
        cuts_.push_back({{end_of(a), end_of(b)}, std::max(volumes_.back(), 1e-3)});
    }
    double microporous = 0;
    for (int element = 0; element < medium.elements(); ++element) {
        volumes_[element] *= medium.volume(element);
        (medium.is_darcy(element) ? microporous : pore_volume_) += volumes_[element];
    }
    // The phase has its share of the whole sample, so that Sw agrees with the total porosity.
    const double share = medium.microporous_share();
    const double scale =
        microporous > 0 && pore_volume_ > 0 ? share / (1 - share) * pore_volume_ / microporous : 1;
    for (int element = 0; element < medium.elements(); ++element) {
        volumes_[element] *= medium.is_darcy(element) ? scale : 1;
    }
    pore_volume_ += scale * microporous;
    if (pore_volume_ == 0) {
        throw InputError("No pore's centre lies in the box from {:g} to {:g} of the length. "
                         "Measure in a longer box.",
                         box.from, box.to);
    }
}

double NetworkBox::gas_saturation(const std::function<double(int)>& gas_in) const {
    double gas = 0;
    for (int element = 0; element < std::ssize(volumes_); ++element) {
        gas += volumes_[element] > 0 ? gas_in(element) * volumes_[element] : 0;
    }
    return std::min(gas / pore_volume_, 1.0);
}

double NetworkBox::flow(const ConductanceShares& share) const {
    std::vector<Conductor> conduits = conduits_of(network_, &Throat::hydraulic_resistances, share);
    for (std::size_t throat = 0; throat < conduits.size(); ++throat) {
        const auto [ends, inside] = cuts_[throat];
        conduits[throat] = {ends[0], ends[1],
                            ends[0] != ends[1] ? conduits[throat].conductance / inside : 0};
    }
    return conduct(network_.pores.size(), conduits).flow;
}

} // namespace arenite
