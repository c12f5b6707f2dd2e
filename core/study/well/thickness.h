#pragma once

#include "well/conditioning.h"

namespace arenite {

/// Every metre of a zone is one of these.
struct Thicknesses {
    double net_m = 0;
    double shale_m = 0;
    /// The log has no value, or does not reach.
    double gap_m = 0;
    /// The log's value is no porosity.
    double bad_value_m = 0;
    /// More porous than a pack of grains can be, as in a washout or in coal.
    double out_of_range_m = 0;

    /// Those that are not zero, as in "12.00 m net, 3.10 m of shale".
    [[nodiscard]] std::string describe() const;
};

void fields(Fields& field, Thicknesses& metres);

/// In the order of the members of Thicknesses, and of the STATUS curve.
enum class Counted : std::uint8_t { net, shale, missing, bad_value, out_of_range };

struct Inventory {
    struct Sample {
        /// Its place in the log.
        std::size_t place = 0;
        double thickness_m = 0;
        Counted as = Counted::net;
    };

    std::vector<Sample> all;
    std::vector<Sample> net;
    Thicknesses metres;
};

/// Of the samples from `top_m` to above `base_m`. `most_porous` is the highest porosity that the
/// zone's model has seen.
Inventory take_inventory(const ConditionedLog& well, double top_m, double base_m,
                         double most_porous);

} // namespace arenite
