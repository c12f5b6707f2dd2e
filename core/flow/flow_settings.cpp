#include "flow/flow_settings.h"

#include "base/errors.h"
#include "base/units.h"

#include <cmath>

namespace arenite {

Box MeasuredBox::voxels(Shape shape, Axis axis) const {
    const auto length = static_cast<double>(shape[axis]);
    Box box{{}, shape};
    box.begin[axis] = std::min<Index>(std::lround(from * length), shape[axis] - 1);
    // Counted from the far end, so that a sample turned round has the same box.
    box.end[axis] =
        std::max(shape[axis] - std::lround(in_units(1 - to, 1) * length), box.begin[axis] + 1);
    return box;
}

double table_end_pc(double crossing_pc_Pa) {
    // The Pc under some 30 m of CO2.
    constexpr double usual_pc_Pa = 1e5;
    // By this multiple of its entry pressure, a sandstone has lost nearly all its mobile brine.
    constexpr double entry_multiple = 5;
    return std::max(usual_pc_Pa, entry_multiple * crossing_pc_Pa);
}

std::optional<double> FlowSettings::largest_pc(double crossing_pc_Pa) const {
    return for_table ? fluids.max_pc_Pa.value_or(table_end_pc(crossing_pc_Pa)) : fluids.max_pc_Pa;
}

void require_valid(const FlowSettings& settings) {
    require_in_range(settings);
    require_in_range(settings.micro);
    require_valid(settings.fluids);
    require_valid(settings.bound_water);
    if (settings.box.to - settings.box.from < 0.0999) {
        throw InputError("The ends of {} must be at least 0.1 apart.", Key{"box"});
    }
}

Parameters parameters(FlowSettings& settings) {
    return joined(
        {{Parameter(
              Parameter::Enumerated(settings.method), "method", "Method",
              "The method for k and k_r. The pore network takes seconds. The voxels are a second "
              "opinion, by pore morphology and Stokes flow of each phase, and take minutes.")
              .among({{"network", "Pore network"}, {"voxels", "Voxels (slow)"}}),
          Parameter(
              Parameter::Interval{&settings.box.from, &settings.box.to}, "box", "Box from, to",
              "The part of the length in which k_r and Sw are measured, between two shares of it. "
              "From 0 to 1 floods the whole sample from its inlet, with the effects of its ends.")
              .from(0, 1, 0.05)},
         under("Fluids", parameters(settings.fluids)),
         under("Bound water", parameters(settings.bound_water))});
}

} // namespace arenite
