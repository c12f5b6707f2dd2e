#include "study/rock/stokes_result.h"

#include "base/fields.h"
#include "base/units.h"

namespace arenite {

void fields(Fields& field, StokesResult& stokes) {
    result_fields(field, stokes);
    field("axis", stokes.axis);
    field("percolates", stokes.flow.percolates);
    field.needed("k_mD", stokes.flow.permeability_m2, units::millidarcy);
    field("iterations", stokes.flow.iterations);
    field("residual", stokes.flow.residual);
    field("inflow_outflow_imbalance", stokes.flow.imbalance);
    resolution_fields(field, stokes.resolution);
}

std::string describe(const StokesResult& stokes) {
    const StokesFlow& flow = stokes.flow;
    return describe_permeability(flow.percolates, flow.permeability_m2, stokes.axis) +
           (flow.percolates ? text("\nStokes flow, after {} iterations: residual {:.1e}, and "
                                   "inflow and outflow differ by {:.1e}",
                                   flow.iterations, flow.residual, flow.imbalance)
                            : "");
}

} // namespace arenite
