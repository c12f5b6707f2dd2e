#include "log_options.h"

namespace arenite::cli {

void LogOptions::declare(Options& options) {
    options.add("--curve", choice_.curve, "A porosity or density curve, in any letter case");
    options.add("--unit", choice_.unit, "In place of the curve's: fraction, percent or g/cc");
    options.add("--depth-unit", request_.depth_unit, "In place of the file's: m or ft");
    options.add("--section", request_.section, "One of several data sections, from 1");
    options.add("--matrix-density", choice_.matrix_density_g_cm3, "For density porosity, in g/cm³");
    options.add("--fluid-density", choice_.fluid_density_g_cm3, "For density porosity, in g/cm³");
}

WellLog LogOptions::read(const Path& path, Console& console) const {
    LoadedLog loaded = read_log(path, request_);
    console.warn_of(loaded.warnings);
    return std::move(loaded.log);
}

PorosityLog LogOptions::porosity(const WellLog& log, Console& console) const {
    PorosityLog porosity = porosity_log(log, choice_);
    console.warn_of(porosity.warnings);
    return porosity;
}

} // namespace arenite::cli
