#pragma once

#include "base/curves.h"

namespace arenite {

/// A table with a column of injection pressure and one of saturation, mercury's or the wetting
/// phase's. `unit` is the pressure's, in place of the file's. Rows after the highest pressure are
/// mercury's withdrawal, and are left out. Throws InputError with a clause.
MercuryCurve parse_mercury(std::string_view content, const std::string& unit = {});

} // namespace arenite
