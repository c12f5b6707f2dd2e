#pragma once

#include "operations/make_grid.h"
#include "well/conditioning.h"

namespace arenite::operations {

struct LogInterval {
    double depth_m = 0;
    std::optional<double> base_m = std::nullopt;
};

Parameters parameters(LogInterval& interval);

/// A grid about the conditioned log's porosity at a depth, or a scaled analogue of an interval.
/// Throws InputError if the log has no reservoir rock there.
GridResult grid_from_log(const WellLog& log, const Conditioning& conditioning,
                         const LogInterval& interval, const Model& model,
                         const GridParameters& wanted, const Job& job = {});

} // namespace arenite::operations
