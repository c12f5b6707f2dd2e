#include "base/microporosity.h"

#include "base/fields.h"
#include "base/units.h"

namespace arenite {

Parameters parameters(Microporosity& micro) {
    return {Parameter(&micro.porosity, "micro_porosity", "Its porosity",
                      "The porosity within the microporous phase, as a fraction.")
                .from(0.01, 0.99, 0.01)
                .otherwise("From the data"),
            Parameter(&micro.permeability_m2, "micro_k_mD", "Its permeability",
                      "The permeability of the microporous phase.")
                .in("mD", units::millidarcy)
                .from(0, 1e6, 1)
                .otherwise("From the data")};
}

void fields(Fields& field, Microporosity& micro) {
    field.if_any("micro_porosity", micro.porosity);
    field.if_any("micro_k_mD", micro.permeability_m2, units::millidarcy);
    if (field.reading()) {
        require_in_range(micro);
    }
}

} // namespace arenite
