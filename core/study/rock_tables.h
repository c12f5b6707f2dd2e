#pragma once

#include "base/files.h"
#include "flow/network_flow.h"
#include "io/saturation_tables.h"

namespace arenite {

/// A table ends at a stated Pc, so this gives the fluids one if they have none.
Fluids for_tables(Fluids fluids);

/// Comments for a table: the fluids, and where the table ends.
std::string describe_table_fluids(const Fluids& fluids);

/// Writes the saturation tables of one rock, with their source in comments. Returns false, and
/// writes nothing, if no gas enters it.
[[nodiscard]] bool write_rock_tables(const Path& path, const std::string& source,
                                     const NetworkFlow& flow, const Fluids& fluids,
                                     const TableOptions& options);

} // namespace arenite
