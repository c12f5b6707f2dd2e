#pragma once

#include "base/files.h"
#include "flow/network/network_flow.h"
#include "io/tables/saturation_tables.h"

namespace arenite {

/// A table's comment on the method and the fluids.
std::string describe_flow_settings(const FlowSettings& settings);

/// A table's comment on what a simulator will read from it.
std::string describe_end_points(const EndPoints& points);

/// The saturation tables of one rock, with their source in comments. `flow` must have been
/// computed for a table. Throws InputError if gas does not cross it.
std::string rock_tables(const std::string& source, const NetworkFlow& flow,
                        const FlowSettings& settings, const TableOptions& options);

} // namespace arenite
