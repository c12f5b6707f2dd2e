#pragma once

#include "study/rock/flow_result.h"

namespace arenite {

/// A pore network as balls and sticks, without Darcy elements and the throats to the reservoirs.
struct NetworkPicture {
    /// In voxels, three for each pore.
    std::vector<double> pore_centres_zyx;
    /// Two for each throat.
    std::vector<Index> throat_pores;
    /// These are for the pores, and then for the throats. An Sw is −1 if the event never happens.
    std::vector<double> radius_voxels;
    std::vector<double> drained_at_sw;
    std::vector<double> imbibed_at_sw;
};

NetworkPicture picture_of(const PoreNetwork& network, const NetworkFlow& flow);

/// All that is shown of a rock beside another.
struct RockCheck : FlowResult {
    Shape shape;
    RockSummary summary;
    /// Of the whole cells, in memory order.
    std::vector<double> cell_porosity;
    NetworkPicture network;
    /// The total porosity of each slice across each axis. Project format 1 has none.
    Zyx<std::vector<double>> porosity_profile = {};
};

void fields(Fields& field, NetworkPicture& network);
void fields(Fields& field, RockCheck& check);

} // namespace arenite
