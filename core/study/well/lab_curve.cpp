#include "study/well/lab_curve.h"

#include "base/fields.h"

namespace arenite {

Parameters parameters(LabCurve& curve) {
    return {Parameter(&curve.depth_m, "depth_m", "Depth",
                      "The sample's depth in the shifted log, which gives its zone.")
                .in("m")
                .otherwise("Every zone"),
            Parameter(&curve.k_mD, "k_mD", "Its k",
                      "The sample's permeability, from which its Pc is scaled to each bed.")
                .in("mD")
                .from(1e-6, 1e6)
                .otherwise("As at its depth, or the zone's"),
            porosity_parameter(&curve.porosity, "porosity", "Its porosity",
                               "The sample's total porosity")
                .otherwise("As at its depth, or the zone's")};
}

void fields(Fields& field, LabCurve& curve) {
    field("name", curve.name);
    field.parameters(parameters(curve));
    field.if_any("pc", curve.pc);
    field.if_any("kr", curve.kr);
}

} // namespace arenite
