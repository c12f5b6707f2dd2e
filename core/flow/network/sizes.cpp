#include "flow/network/sizes.h"

#include "base/fields.h"
#include "base/units.h"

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

void fields(Fields& field, SizeDistribution& sizes) {
    field.needed("radius_um", sizes.radius_m, units::micrometre);
    field.needed("number_share", sizes.number_share);
    field.needed("volume_share", sizes.volume_share);
}

SizeDistribution pore_sizes(const PoreNetwork& network) {
    return distribution_of(
        {network.pores.begin(), std::ranges::find_if(network.pores, &Pore::darcy)}, network.unit_m);
}

SizeDistribution throat_sizes(const PoreNetwork& network) {
    std::vector<Element> inner;
    std::ranges::copy_if(network.throats, std::back_inserter(inner), [](const Throat& throat) {
        return !throat.darcy && std::ranges::min(throat.pores) >= 0;
    });
    return distribution_of(inner, network.unit_m);
}

} // namespace arenite
