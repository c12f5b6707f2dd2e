#pragma once

#include "flow/flow_settings.h"

namespace arenite {

/// Gas saturations before and after imbibition, for drainage that ends at several points.
struct TrappingCurve {
    std::vector<double> initial;
    std::vector<double> residual;
};

/// What either method finds. If the rock does not percolate, the curves are empty.
struct TwoPhaseFlow {
    FlowCurves drainage;
    FlowCurves imbibition;
    TrappingCurve trapping;
    /// The least at which gas crosses the sample.
    double entry_pc_Pa = 0;
    BoundWater bound_water;
    /// Of the first computed state in which gas flows, if there is one.
    std::optional<double> breakthrough_sg = std::nullopt;
};

/// Turns the states that a method has computed in the resolved pores into the rock's curves: gas
/// flows from a critical saturation on by the law of percolation, and on its return down to the
/// residual, never better than in drainage; brine flows until the end of drainage. Then
/// `flow.bound_water` is counted in.
void complete_curves(TwoPhaseFlow& flow, const FlowSettings& settings);

/// Gas saturations, as a simulator reads them from a table.
struct EndPoints {
    /// The last without gas flow in drainage.
    double critical = 0;
    double largest = 0;
    /// What imbibition leaves.
    double residual = 0;

    /// Land's (1968) constant. There is none if no gas is trapped.
    [[nodiscard]] std::optional<double> land_c() const;
};

void fields(Fields& field, EndPoints& points);
void fields(Fields& field, TrappingCurve& curve);

/// There must be rows, which may come in any order.
EndPoints end_points(const FlowCurves& drainage, const FlowCurves& imbibition);

} // namespace arenite
