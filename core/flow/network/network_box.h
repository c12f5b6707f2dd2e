#pragma once

#include "flow/displacement/medium.h"
#include "flow/flow_settings.h"
#include "flow/network/conduction.h"

#include <functional>

namespace arenite {

/// Each element's conductance, as a share of its full one.
using ConductanceShares = std::function<double(int element)>;

/// One for each throat, with its pores' stretches in series.
std::vector<Conductor> conduits_of(const PoreNetwork& network, Stretches Throat::* resistances,
                                   const ConductanceShares& share);

/// The part of a network between two planes across the flow, which are its inlet and outlet.
class NetworkBox {
public:
    /// The medium must outlive this. Throws InputError if the box holds no pore volume.
    NetworkBox(const Medium& medium, MeasuredBox box);

    /// `gas_in` gives the share of an element that is gas.
    [[nodiscard]] double gas_saturation(const std::function<double(int element)>& gas_in) const;
    /// For a unit drop of pressure.
    [[nodiscard]] double flow(const ConductanceShares& share) const;

private:
    struct Cut {
        /// A pore outside the box has become the reservoir on its side.
        std::array<int, 2> ends;
        /// The share of the conduit's length that lies in the box.
        double inside;
    };

    const PoreNetwork& network_;
    std::vector<Cut> cuts_;
    /// Of each element, the part that lies in the box.
    std::vector<double> volumes_;
    double pore_volume_ = 0;
};

} // namespace arenite
