#include "base/units.h"

#include "base/text.h"

namespace arenite {

double in_units(double value, double unit) {
    return unit == 1 ? value : to_number(text("{:.12g}", value / unit)).value_or(value / unit);
}

} // namespace arenite
