#include "study/rock/rock_check.h"

#include "base/fields.h"

#include <cmath>

namespace arenite {

namespace {

double rounded(double value) {
    return std::round(value * 1e4) / 1e4;
}

} // namespace

NetworkPicture picture_of(const PoreNetwork& network, const NetworkFlow& flow) {
    NetworkPicture picture;
    const auto add = [&](int element) {
        const auto event = [&](const FillingSaturations& filled) {
            return flow.percolates ? rounded(filled[element].value_or(-1)) : -1;
        };
        picture.radius_voxels.push_back(rounded(network.element(element).radius));
        picture.drained_at_sw.push_back(event(flow.drained_at_sw));
        picture.imbibed_at_sw.push_back(event(flow.imbibed_at_sw));
    };
    for (int pore = 0; network.is_pore(pore) && !network.pores[pore].darcy; ++pore) {
        for (const Axis axis : all_axes) {
            picture.pore_centres_zyx.push_back(rounded(network.pores[pore].centre[axis]));
        }
        add(pore);
    }
    for (std::size_t throat = 0; throat < network.throats.size() && !network.throats[throat].darcy;
         ++throat) {
        if (const auto [first, second] = network.throats[throat].pores; first >= 0 && second >= 0) {
            picture.throat_pores.insert(picture.throat_pores.end(), {first, second});
            add(network.element_of_throat(throat));
        }
    }
    return picture;
}

void fields(Fields& field, NetworkPicture& network) {
    field("pore_centres_zyx", network.pore_centres_zyx);
    field("throat_pores", network.throat_pores);
    field("radius_voxels", network.radius_voxels);
    field("drained_at_sw", network.drained_at_sw);
    field("imbibed_at_sw", network.imbibed_at_sw);
    const Index pores = std::ssize(network.pore_centres_zyx) / 3;
    const Index elements = pores + std::ssize(network.throat_pores) / 2;
    if (std::ssize(network.radius_voxels) != elements ||
        std::ssize(network.drained_at_sw) != elements ||
        std::ssize(network.imbibed_at_sw) != elements ||
        std::ranges::any_of(network.throat_pores,
                            [&](Index pore) { return pore < 0 || pore >= pores; })) {
        throw InputError("the network's columns do not fit each other");
    }
}

void fields(Fields& field, RockCheck& check) {
    fields(field, static_cast<FlowResult&>(check));
    field.needed("shape_zyx", check.shape);
    field.needed("summary", check.summary);
    field("cell_porosity", check.cell_porosity);
    field("network", check.network);
    if (field.reading() || !check.porosity_profile.z.empty()) {
        field.group("porosity_profile", [&](Fields& along) {
            for (const Axis axis : all_axes) {
                along(name(axis), check.porosity_profile[axis]);
            }
        });
    }
    if (field.reading() && !check.resolution) { // project format 1 has these in the summary alone
        check.resolution = {check.summary.voxel_m, check.summary.controlling_radius_voxels};
        check.warnings = check.resolution->warnings();
    }
}

} // namespace arenite
