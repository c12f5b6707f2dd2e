#pragma once

#include "base/array3.h"

#include <vector>

namespace arenite {

class Fields;

/// The chance that two points a lag apart are both pore. The index is the lag in voxels.
struct TwoPointCurves {
    Zyx<std::vector<double>> along;
    std::vector<double> radial;
};

enum class Process : std::uint8_t { drainage, imbibition };

/// One row for each state of a displacement, in the order in which they occur.
struct FlowCurves {
    std::vector<double> sw;
    std::vector<double> pc_Pa;
    std::vector<double> krw;
    std::vector<double> krg;

    bool operator==(const FlowCurves&) const = default;
};

inline constexpr std::array flow_columns{&FlowCurves::sw, &FlowCurves::pc_Pa, &FlowCurves::krw,
                                         &FlowCurves::krg};

/// Mercury injection, by rising pressure.
struct MercuryCurve {
    std::vector<double> pressure_Pa;
    /// The share of the pore volume that mercury has not entered.
    std::vector<double> wetting_saturation;

    bool operator==(const MercuryCurve&) const = default;
};

/// Rises whenever the same rock and settings give other Pc or k_r curves, so that curves from two
/// methods are never compared, and none is taken from a cache.
inline constexpr int flow_revision = 2;

/// What generated rock is compared with. A model carries this for its training rock.
struct RockSummary {
    double voxel_m = 0;
    /// Of the resolved pores, as are the surface, the Euler number and S2.
    double porosity = 0;
    /// Rock with two phases has neither: the share of the voxels, and the walls of the solid.
    std::optional<double> microporous_share;
    std::optional<double> solid_surface_per_m;
    double specific_surface_per_m = 0;
    double euler_per_m3 = 0;
    TwoPointCurves s2;
    Axis flow_axis = Axis::z;
    double permeability_m2 = 0;
    double controlling_radius_voxels = 0;
    FlowCurves drainage;
    FlowCurves imbibition;
    int curves_revision = flow_revision;
};

void fields(Fields& field, TwoPointCurves& curves);
void fields(Fields& field, FlowCurves& curves);
void fields(Fields& field, MercuryCurve& curve);
void fields(Fields& field, RockSummary& summary);

/// A file that states no revision has curves of the first.
void revision_field(Fields& field, int& revision);

/// Linear between the points, whose `x` must not fall, and level beyond them.
double interpolate(const std::vector<double>& x, const std::vector<double>& y, double at);

/// A column of a drainage table at a saturation, by linear interpolation. It is the last row's
/// past the table's end, and 0 if the table is empty.
double drainage_value(const FlowCurves& curves, std::vector<double> FlowCurves::* column,
                      double sw);

/// With the rows in the order of drainage.
FlowCurves by_falling_sw(FlowCurves curves);

/// The lag of each value of the radial S2.
std::vector<double> radial_lags_um(const RockSummary& summary);

/// The value below which the share `probability` of `sorted` lies, by linear interpolation.
double quantile(std::span<const double> sorted, double probability);

} // namespace arenite
