#pragma once

#include "base/array3.h"
#include "flow/curves/darcy_rock.h"
#include "flow/displacement/percolation.h"
#include "flow/network/thickness.h"

namespace arenite {

/// A pore or a throat, idealised as a straight tube.
struct Element {
    double radius = 0; ///< of the largest circle in its section
    /// Area / perimeter² of its section, which is radius² / (4 · area).
    double shape_factor = 0;
    double volume = 0;
    /// If so it is microporous rock, or a link to some, and its radius is that of entry.
    bool darcy = false;
};

struct Pore : Element {
    Zyx<double> centre;
    /// The sealed sides of the sample that it touches. A network file does not say.
    Faces sides = 0;
};

/// Stand for the reservoirs at a throat's end.
inline constexpr int inlet = -1;
inline constexpr int outlet = -2;

/// The three stretches of a conduit, in series: the first pore, the throat, the second pore.
using Stretches = std::array<double, 3>;

struct Throat : Element {
    std::array<int, 2> pores{};
    /// Pressure drop / (viscosity · flow rate), in 1/length³. It is zero for a reservoir.
    Stretches hydraulic_resistances{};
    /// Voltage · conductivity of the brine / current, in 1/length.
    Stretches electric_resistances{};
};

/// Lengths are in units of `unit_m`: in voxels, for a network that came from a volume.
struct PoreNetwork {
    /// In both lists, Darcy elements come last.
    std::vector<Pore> pores;
    std::vector<Throat> throats;
    /// For each element, if the network came from voxels. A pore's is of its whole region, and a
    /// throat's is of its section.
    std::vector<ThicknessCounts> thickness = {};
    /// Water in clay, as a network file gives it.
    double bound_water_volume = 0;
    Zyx<double> extent;
    /// The inlet lies at the near end of this axis, and the outlet at the far end.
    Axis axis = Axis::z;
    double unit_m = 1;
    /// What the Darcy elements are made of.
    DarcyRock darcy = {};

    [[nodiscard]] bool has_darcy_elements() const { return !pores.empty() && pores.back().darcy; }
    /// Elements are numbered with the pores first.
    [[nodiscard]] int elements() const { return static_cast<int>(pores.size() + throats.size()); }
    [[nodiscard]] int element_of_throat(std::size_t throat) const {
        return static_cast<int>(pores.size() + throat);
    }
    [[nodiscard]] bool is_pore(int element) const { return element < std::ssize(pores); }
    [[nodiscard]] const Element& element(int index) const {
        return is_pore(index) ? static_cast<const Element&>(pores[index])
                              : throats[index - pores.size()];
    }
};

} // namespace arenite
