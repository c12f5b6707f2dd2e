#pragma once

#include "flow/curves/bound_water.h"
#include "flow/curves/darcy_rock.h"
#include "flow/fluids.h"

namespace arenite {

enum class Flood : std::uint8_t {
    /// The sample is a piece of an endless rock, so a fluid moves only where it spans the sample.
    in_bulk,
    /// The sample is a core in a holder: a fluid enters at the inlet, and gas leaves by either end.
    from_inlet
};

/// The part of a sample's length in which k_r and Sw are measured, as shares of that length.
struct MeasuredBox {
    double from = 0.05;
    double to = 0.95;

    /// To ask for the whole sample is to ask for its ends too.
    [[nodiscard]] Flood flood() const {
        return from == 0 && to == 1 ? Flood::from_inlet : Flood::in_bulk;
    }
    /// At least one slice.
    [[nodiscard]] Box voxels(Shape shape, Axis axis) const;
};

enum class FlowMethod : std::uint8_t { network, voxels };

/// All that decides a rock's Pc and k_r, beside the axis.
struct FlowSettings {
    Fluids fluids = {};
    BoundWaterSource bound_water = {};
    MeasuredBox box = {};
    FlowMethod method = FlowMethod::network;
    /// Curves for a simulator always count bound water, and end at a stated Pc.
    bool for_table = false;
    MicroSettings micro = {};

    /// Where drainage ends, if not at the narrowest throat. Gas first crosses the sample at
    /// `crossing_pc_Pa`.
    [[nodiscard]] std::optional<double> largest_pc(double crossing_pc_Pa) const;
};

/// Where a table ends unless the user says, for rock that gas first crosses at this Pc.
double table_end_pc(double crossing_pc_Pa);

/// Throws InputError for a value outside its range.
void require_valid(const FlowSettings& settings);

/// Without `for_table`, which is the caller's purpose and not the user's choice, and without
/// `micro`, which only a single rock's flow takes.
Parameters parameters(FlowSettings& settings);

} // namespace arenite
