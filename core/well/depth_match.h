#pragma once

#include "well/conditioning.h"

namespace arenite {

/// The shift of the plugs' depths at which they follow the log best.
struct DepthMatch {
    double plug_shift_m = 0;
    /// Of the log's porosity with the plugs': at that shift, and at the present one.
    double correlation = 0;
    double present_correlation = 0;
    /// Whether it is better than the present shift by more than chance.
    bool advised = false;

    [[nodiscard]] std::string describe() const;
};

void fields(Fields& field, DepthMatch& match);

/// Searches 10 m up and down. There is none with under ten plugs on the log. Plugs without porosity
/// are matched by log k.
std::optional<DepthMatch> match_depths(const ConditionedLog& well,
                                       const Conditioning& conditioning);

} // namespace arenite
