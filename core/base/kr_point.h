#pragma once

#include "base/curves.h"

namespace arenite {

/// One phase's relative permeability, as a laboratory has measured it.
struct KrPoint {
    double sw = 0;
    double kr = 0;
    /// Of the gas or oil, and not of the brine.
    bool non_wetting = false;
    Process process = Process::drainage;

    bool operator==(const KrPoint&) const = default;
};

void fields(Fields& field, KrPoint& point);

} // namespace arenite
